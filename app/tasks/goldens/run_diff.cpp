#include "app/tasks/goldens/run_diff.h"

#include "app/tasks/pipeline/ordered_work.h"
#include "recorder/input/store_reader.h"

#include <QHashFunctions>

#include <numeric>

namespace cascade {
namespace {

constexpr uint32_t handsInPiece = 1024;
/// A replay's chunk is unpacked whole, so a shuffled one is read for many hands at once.
constexpr uint32_t handsInScatteredPiece = 16 * handsInPiece;

/// One run's half of some pairs.
class SideReader {
public:
    SideReader(const StoredRun& run, const RunSide& side) : run_(run), side_(side) {}

    void read(std::span<const HandPair> pairs, uint32_t HandPair::*half) {
        positions_.clear();
        places_.clear();
        for (const HandPair& pair : pairs) {
            places_.push_back(pair.*half == noHand ? noHand : static_cast<uint32_t>(positions_.size()));
            if (pair.*half != noHand) {
                positions_.push_back(pair.*half);
            }
        }
        hands_.resize(std::max(hands_.size(), positions_.size()));
        run_.read(positions_, hands_, reader_);
        prepareForRun(std::span(hands_).first(positions_.size()), side_);
    }

    const Evaluation* at(size_t pair) const {
        return places_[pair] == noHand ? nullptr : &hands_[places_[pair]];
    }
    std::vector<Problem> takeWarnings() { return reader_.takeWarnings(); }

    bool meets(size_t pair, const Pass& pass) const {
        const Evaluation* hand = at(pair);
        return hand != nullptr && (hand->error || pass.where(evaluate(hand->hand, side_.settings)));
    }

private:
    const StoredRun& run_;
    StoreReader reader_{1};
    const RunSide& side_;
    std::vector<uint32_t> positions_;
    std::vector<uint32_t> places_;
    std::vector<Evaluation> hands_;
};

/// One thread's pairs, and what it found.
struct DiffPiece {
    explicit DiffPiece(const RunPair& runs) : a(*runs.a, runs.sides.a), b(*runs.b, runs.sides.b) {}

    SideReader a;
    SideReader b;
    std::vector<HandPair> pairs;
    /// How many of them came before one whose ids differ.
    size_t linedUp = 0;
    std::vector<DiffedHand> found;
    HandProblems problems;
};

class RunDiffer {
public:
    RunDiffer(const RunPair& runs, const Pass& pass, ProblemGate& problems,
              const std::function<void(const DiffedHand&)>& onHand)
        : runs_(runs), pass_(pass), problems_(problems), onHand_(onHand) {}

    void run() {
        const uint32_t sizeA = runs_.a->size();
        const uint32_t sizeB = runs_.b->size();
        const uint32_t start = compare(std::min(sizeA, sizeB), handsInPiece, true, [](uint32_t i) {
            return HandPair{i, i};
        });
        const std::vector<uint32_t> partners = pairByKey(keysOf(*runs_.a, start), keysOf(*runs_.b, start));
        compare(sizeA - start, isScattered(partners) ? handsInScatteredPiece : handsInPiece, false,
                [&](uint32_t i) {
                    return HandPair{start + i, partners[i] == noHand ? noHand : start + partners[i]};
                });

        std::vector<uint32_t> added(sizeB - start);
        std::iota(added.begin(), added.end(), start);
        for (const uint32_t partner : partners) {
            if (partner != noHand) {
                added[partner] = noHand;
            }
        }
        std::erase(added, noHand);
        compare(static_cast<uint32_t>(added.size()), handsInPiece, false, [&](uint32_t i) {
            return HandPair{noHand, added[i]};
        });
    }

private:
    bool isScattered(const std::vector<uint32_t>& partners) const {
        size_t jumps = 0;
        for (size_t i = 1; i < partners.size(); ++i) {
            const bool paired = partners[i] != noHand && partners[i - 1] != noHand;
            jumps += paired && std::abs(int64_t{partners[i]} - partners[i - 1]) > handsInPiece ? 1 : 0;
        }
        return runs_.b->hasReplay() && jumps > partners.size() / 100;
    }

    std::vector<uint64_t> keysOf(const StoredRun& run, uint32_t start) const {
        std::vector<uint64_t> keys(run.size() - start);
        uint64_t next = start;
        runOrdered(pass_.threads, [&] {
            const auto positions = std::make_shared<std::vector<uint32_t>>();
            const auto reader = std::make_shared<StoreReader>(1);
            const auto hands = std::make_shared<std::vector<Evaluation>>(keys.empty() ? 0 : handsInPiece);
            const auto claim = [&, positions] {
                positions->resize(std::min<uint64_t>(handsInPiece, run.size() - next));
                std::iota(positions->begin(), positions->end(), static_cast<uint32_t>(next));
                next += positions->size();
                return !positions->empty() && !isCancelled(pass_);
            };
            const auto work = [&, positions, reader, hands] {
                run.read(*positions, *hands, *reader);
                reader->takeWarnings();
                for (size_t i = 0; i < positions->size(); ++i) {
                    keys[(*positions)[i] - start] = pairingKey((*hands)[i].hand.id);
                }
            };
            return WorkerSteps{claim, work, [] {}};
        });
        return keys;
    }

    /// Returns how many pairs it got through: all, unless it was to stop at ids that differ.
    uint32_t compare(uint32_t count, uint32_t pieceSize, bool whileLinedUp,
                     const std::function<HandPair(uint32_t)>& pairAt) {
        uint32_t claimed = 0;
        uint32_t done = 0;
        std::atomic<bool> stopped = false;
        runOrdered(pass_.threads, [&] {
            const auto piece = std::make_shared<DiffPiece>(runs_);
            const auto claim = [&, piece] {
                piece->pairs.clear();
                while (claimed < count && piece->pairs.size() < pieceSize) {
                    piece->pairs.push_back(pairAt(claimed++));
                }
                return !piece->pairs.empty() && !stopped && !isCancelled(pass_);
            };
            const auto deliver = [&, piece] {
                if (!stopped) {
                    handOver(*piece);
                    done += static_cast<uint32_t>(piece->linedUp);
                    stopped = piece->linedUp < piece->pairs.size();
                }
            };
            return WorkerSteps{claim, [&, piece] { work(*piece, whileLinedUp); }, deliver};
        });
        return done;
    }

    void work(DiffPiece& piece, bool whileLinedUp) const {
        piece.a.read(piece.pairs, &HandPair::a);
        piece.b.read(piece.pairs, &HandPair::b);
        piece.found.clear();
        piece.problems = {};
        piece.problems.found = piece.a.takeWarnings();
        for (Problem& warning : piece.b.takeWarnings()) {
            piece.problems.found.push_back(std::move(warning));
        }
        for (piece.linedUp = 0; piece.linedUp < piece.pairs.size(); ++piece.linedUp) {
            const size_t i = piece.linedUp;
            const Evaluation* a = piece.a.at(i);
            const Evaluation* b = piece.b.at(i);
            const bool strangers = a != nullptr && b != nullptr && a->hand.id != b->hand.id;
            if (strangers && whileLinedUp) {
                return;
            }
            if (pass_.where && !piece.a.meets(i, pass_) && !piece.b.meets(i, pass_)) {
                continue;
            }
            if (strangers) {
                // Two ids with one key.
                note(piece, {piece.pairs[i].a, noHand}, a, nullptr);
                note(piece, {noHand, piece.pairs[i].b}, nullptr, b);
            } else {
                note(piece, piece.pairs[i], a, b);
            }
        }
    }

    void note(DiffPiece& piece, HandPair pair, const Evaluation* a, const Evaluation* b) const {
        if (a != nullptr) {
            piece.problems.note(*a);
        }
        if (b != nullptr && (runs_.a != runs_.b || a == nullptr || !a->error)) {
            piece.problems.note(*b);
        }
        DiffedHand& hand = piece.found.emplace_back(DiffedHand{pair, {}, changeBetween(a, b, runs_.sides)});
        if (hand.change.differs()) {
            hand.name = (a != nullptr ? a : b)->hand.displayName();
        }
        if (runs_.sides.approving) {
            hand.joined = a->joinedGolden;
            hand.digest = hand.change.differs() ? digestOf(b->trackOf(*hand.change.trackB)) : 0;
        }
    }

    void handOver(const DiffPiece& piece) {
        problems_.admit(piece.problems.found);
        for (const DiffedHand& hand : piece.found) {
            onHand_(hand);
        }
        for (const HandPair& pair : std::span(piece.pairs).first(piece.linedUp)) {
            handsRead_ += (pair.a != noHand ? 1 : 0) + (pair.b != noHand ? 1 : 0);
        }
        if (pass_.onProgress) {
            pass_.onProgress(handsRead_, uint64_t{runs_.a->size()} + runs_.b->size());
        }
    }

    const RunPair& runs_;
    const Pass& pass_;
    ProblemGate& problems_;
    const std::function<void(const DiffedHand&)>& onHand_;
    uint64_t handsRead_ = 0;
};

} // namespace

void diffRuns(const RunPair& runs, const Pass& pass, ProblemGate& problems,
              const std::function<void(const DiffedHand&)>& onHand) {
    RunDiffer(runs, pass, problems, onHand).run();
}

uint32_t digestOf(const Track& track) {
    size_t digest = qHash(track.score.value_or(0));
    for (const RecordedEvent& event : track.events) {
        const Event& own = event.values;
        digest = qHashMulti(digest, std::hash<Name>()(own.source), static_cast<int>(own.type), own.slot,
                            own.addChips, own.addMult, own.xMult, own.factor, own.chips, own.mult, own.score,
                            static_cast<int>(own.engineMoment));
    }
    return static_cast<uint32_t>(digest);
}

std::vector<HandVersions> readVersions(const RunPair& runs, std::span<const HandPair> pairs) {
    DiffPiece piece(runs);
    piece.a.read(pairs, &HandPair::a);
    piece.b.read(pairs, &HandPair::b);
    const auto copyOf = [](const Evaluation* hand) {
        return hand != nullptr ? std::optional(*hand) : std::nullopt;
    };
    std::vector<HandVersions> versions;
    versions.reserve(pairs.size());
    for (size_t i = 0; i < pairs.size(); ++i) {
        versions.push_back({copyOf(piece.a.at(i)), copyOf(piece.b.at(i))});
    }
    return versions;
}

} // namespace cascade
