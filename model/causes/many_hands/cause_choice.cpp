#include "model/causes/many_hands/cause_choice.h"

#include <cmath>
#include <map>
#include <numeric>

namespace cascade {
namespace {

/// All in nats. An assumption is worth odds of about 1 in 20, and so is saying how one effect's firings
/// differ in one hand, where no rule says it. Saying how a whole track differs takes a few of those.
constexpr double anAssumption = 3;
constexpr double aWholeTrack = 3 * anAssumption;

class Chooser {
public:
    explicit Chooser(Casebook& book) : book_(book), given_(book.causes.size()), fitted_(book.causes.size()) {
        for (Signature& signature : book.signatures) {
            signature.chosen = signature.accounts.size() - 1;
            given_[signature.accounts.back()[0]] += static_cast<double>(signature.count);
            for (const Account& account : signature.accounts) {
                for (const uint32_t cause : account) {
                    if (fitted_[cause].empty() || fitted_[cause].back() != &signature) {
                        fitted_[cause].push_back(&signature);
                    }
                }
            }
        }
    }

    /// A local search: each move is made only if it raises the score.
    void run() {
        std::vector<uint32_t> order(book_.causes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(
            order, [&](uint32_t a, uint32_t b) { return book_.causes[a].fits > book_.causes[b].fits; });
        constexpr int mostRounds = 20;
        bool moved = true;
        for (int round = 0; moved && round < mostRounds; ++round) {
            moved = false;
            for (const uint32_t cause : order) {
                moved |= offer(cause);
                moved |= given_[cause] > 0 && withdraw(cause);
            }
        }
    }

private:
    using Moves = std::vector<std::pair<Signature*, size_t>>;

    static bool names(const Account& account, uint32_t cause) { return contains(account, cause); }

    /// What an account leaves unsaid about each of the signature's hands.
    double unsaid(const Signature& signature, size_t account) const {
        const Cause& cause = book_.causes[signature.accounts[account][0]];
        if (cause.fault) {
            return 0;
        }
        const auto& misfirings = signature.diagnosis.misfirings;
        const bool several = misfirings && misfirings->suspects[0].how < Misfiring::OtherRepeats;
        const double effects = several ? static_cast<double>(misfirings->suspects.size()) : 1;
        return cause.subject ? anAssumption * effects
                             : aWholeTrack + (misfirings ? anAssumption * effects : 0);
    }

    double gain(const Moves& moves) const {
        std::map<uint32_t, double> changes;
        double total = 0;
        for (const auto& [signature, account] : moves) {
            const auto count = static_cast<double>(signature->count);
            for (const uint32_t cause : signature->accounts[signature->chosen]) {
                changes[cause] -= count;
            }
            for (const uint32_t cause : signature->accounts[account]) {
                changes[cause] += count;
            }
            total += count * (unsaid(*signature, signature->chosen) - unsaid(*signature, account));
        }
        for (const auto& [cause, change] : changes) {
            total += scoreOf(book_.causes[cause], given_[cause] + change) -
                     scoreOf(book_.causes[cause], given_[cause]);
        }
        return total;
    }

    bool makeIfBetter(const Moves& moves) {
        if (moves.empty() || gain(moves) <= 1e-6) {
            return false;
        }
        for (const auto& [signature, account] : moves) {
            for (const auto& [which, sign] : {std::pair(signature->chosen, -1.0), {account, 1.0}}) {
                for (const uint32_t cause : signature->accounts[which]) {
                    given_[cause] += sign * static_cast<double>(signature->count);
                }
            }
            signature->chosen = account;
        }
        return true;
    }

    /// The signature's best account among those that name the cause, or that do not.
    std::optional<size_t> best(Signature& signature, uint32_t cause, bool naming) const {
        std::optional<std::pair<double, size_t>> top;
        for (size_t account = 0; account < signature.accounts.size(); ++account) {
            if (names(signature.accounts[account], cause) == naming) {
                const double own = gain({{&signature, account}});
                top = !top || own > top->first ? std::pair(own, account) : *top;
            }
        }
        return top ? std::optional(top->second) : std::nullopt;
    }

    /// Gives the cause all that it fits, or else all that it fits of each other cause's.
    bool offer(uint32_t cause) {
        Moves all;
        std::map<Account, Moves> byOwner;
        for (Signature* signature : fitted_[cause]) {
            const size_t account = *best(*signature, cause, true);
            if (account != signature->chosen) {
                byOwner[signature->accounts[signature->chosen]].push_back(
                    all.emplace_back(signature, account));
            }
        }
        bool moved = makeIfBetter(all);
        for (auto own = byOwner.begin(); !moved && own != byOwner.end(); ++own) {
            moved = makeIfBetter(own->second);
        }
        return moved;
    }

    bool withdraw(uint32_t cause) {
        Moves moves;
        for (Signature* signature : fitted_[cause]) {
            const auto other = names(signature->accounts[signature->chosen], cause)
                                   ? best(*signature, cause, false)
                                   : std::nullopt;
            if (other) {
                moves.emplace_back(signature, *other);
            }
        }
        return makeIfBetter(moves);
    }

    Casebook& book_;
    /// By cause: how many reports it has now, and the signatures that it fits.
    std::vector<double> given_;
    std::vector<std::vector<Signature*>> fitted_;
};

// Of the hands that it could strike, it struck these and spared the healthy ones.
double evidenceFor(const Cause& cause, double reports) {
    const double spared = cause.reach.spared;
    return reports <= 0 ? 0
                        : reports * std::log(reports / cause.reach.showings) +
                              (spared > 0 ? spared * std::log(spared / (reports + spared)) : 0);
}

} // namespace

double scoreOf(const Cause& cause, double reports) {
    // What is known to be in the game assumes just enough to prefer its plainest wording.
    const double share = cause.shownElsewhere || cause.answers > 0 ? 0.01 : 1;
    const double assumed = share * (cause.fault ? cause.fault->assumptions() : assumes::aNumber);
    return reports <= 0 ? 0 : evidenceFor(cause, reports) - anAssumption * assumed;
}

void chooseCauses(Casebook& book) {
    Chooser(book).run();
    // A player's bare score is blamed on the game as a whole, whose harness may show the fault in full.
    std::set<std::string> shown;
    for (const Signature& signature : book.signatures) {
        for (const uint32_t index : signature.accounts[signature.chosen]) {
            if (const Cause& cause = book.causes[index];
                cause.fault && cause.culprit != Culprit::Game && signature.diagnosis.canProve) {
                shown.insert(cause.fault->key());
            }
        }
    }
    bool borrowed = false;
    for (Cause& cause : book.causes) {
        cause.shownElsewhere =
            cause.culprit == Culprit::Game && cause.fault && shown.contains(cause.fault->key());
        borrowed |= cause.shownElsewhere;
    }
    if (borrowed) {
        Chooser(book).run();
    }
}

} // namespace cascade
