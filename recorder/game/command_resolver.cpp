#include "recorder/game/command_resolver.h"

#include "recorder/game/line_process.h"
#include "recorder/game/resolver_answer.h"
#include "recorder/json/hand_json.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <fmt/format.h>

#include <mutex>
#include <unordered_map>

namespace cascade {
namespace {

/// What `{"error": "…"}` says, if the answer is one.
std::optional<std::string> refusalIn(const std::string& answer) {
    const QJsonValue error = QJsonDocument::fromJson(QByteArray::fromStdString(answer)).object()["error"];
    return error.isString() ? std::optional(error.toString().left(1000).toStdString()) : std::nullopt;
}

/// Its short forms are written out, and what it leaves out is filled in. The result lasts until the next
/// call.
const HandSpec& writtenOut(const HandSpec& bound, const Ruleset& rules) {
    thread_local HandSpec spec;
    spec = bound;
    for (Card& card : spec.cards) {
        card.bare = false;
    }
    // Those numbers were the game's own. A resolver that was given them back would hide a change to them.
    if (rules.learned) {
        return spec;
    }
    forEachEffect(spec, [&](Place place, size_t, Effect& effect) {
        if (effect.written.empty() && rules.at(place).contains(effect.id)) {
            // An effect that the ruleset gives no numbers stays without, so that code may supply them.
            effect.written = effect.amounts != Amounts()
                                 ? effectWith(place, effect.id, effect.amounts).written
                                 : effect.written;
            effect.bare = false;
        }
    });
    if (rules.mercyCap) {
        spec.written.add(SpecField::MercyCap);
    }
    if (rules.engineMomentMinChips) {
        spec.written.add(SpecField::EngineMomentMinChips);
    }
    return spec;
}

/// Appends a line with the spec: as it was recorded, or under a ruleset `writtenOut`.
void appendQuestion(std::string& lines, const Evaluation& evaluation) {
    const HandSpec& spec = evaluation.hand.spec;
    JsonWriter json(lines);
    writeSpec(json,
              evaluation.chosen.source == RulesSource::None ? spec : writtenOut(spec, evaluation.rules()));
    lines += '\n';
}

class CommandResolver : public GameResolver {
public:
    CommandResolver(ShellCommand command, std::chrono::milliseconds patience,
                    std::shared_ptr<const FieldMap> map)
        : command_(std::move(command)), map_(std::move(map)), process_(command_, patience) {}

    void resolve(std::span<Evaluation> hands) override { answer(hands, Memory::Recalls); }
    void resolveAndRemember(std::span<Evaluation> hands) override { answer(hands, Memory::Remembers); }
    void resolveAfresh(std::span<Evaluation> hands) override { answer(hands, Memory::None); }

    void restWhenIdle() { process_.endWhenIdle(); }

    OrProblem<void> confirm() {
        const std::lock_guard lock(mutex_);
        if (failure_.empty() && process_.hasMoreAnswers()) {
            outOfStep_ = true;
            fail(std::string(tooManyAnswers));
        }
        if (outOfStep_) {
            return tl::unexpected(Problem{.field = std::string(resolverFailure), .cause = failure_});
        }
        return {};
    }

private:
    enum class Memory : uint8_t { None, Recalls, Remembers };

    void answer(std::span<Evaluation> hands, Memory memory) {
        thread_local HandParser parser;
        std::vector<Evaluation*> asked;
        std::vector<std::string> questions;
        std::string specs;
        for (Evaluation& evaluation : hands) {
            if (evaluation.error) {
                continue;
            }
            std::string question;
            appendQuestion(question, evaluation);
            if (const std::string* known = memory != Memory::None ? recall(question) : nullptr) {
                take(*known, evaluation, parser);
            } else {
                asked.push_back(&evaluation);
                specs += questions.emplace_back(std::move(question));
            }
        }
        const std::vector<std::string> answers = ask(specs, asked.size());
        size_t answered = 0;
        for (; answered < answers.size() && take(answers[answered], *asked[answered], parser); ++answered) {
            if (memory == Memory::Remembers) {
                remember(std::move(questions[answered]), answers[answered]);
            }
        }
        const std::lock_guard lock(mutex_);
        for (Evaluation* evaluation : std::span(asked).subspan(answered)) {
            evaluation->error = HandError{std::string(resolverFailure), failure_};
        }
    }

    const std::string* recall(const std::string& question) {
        const std::lock_guard lock(mutex_);
        const auto found = remembered_.find(question);
        return found != remembered_.end() ? &found->second : nullptr;
    }

    void remember(std::string question, const std::string& answer) {
        // About 50,000 real hands. The rest of a larger input is asked about twice.
        constexpr size_t mostBytes = size_t{64} << 20U;
        const std::lock_guard lock(mutex_);
        if (rememberedBytes_ < mostBytes) {
            rememberedBytes_ += question.size() + answer.size();
            remembered_.try_emplace(std::move(question), answer);
        }
    }

    std::vector<std::string> ask(const std::string& specs, size_t count) {
        if (count == 0) {
            return {};
        }
        LineProcess::Answers answers = process_.ask(specs, count);
        if (!answers.failure.empty()) {
            const std::lock_guard lock(mutex_);
            outOfStep_ |= answers.failure == tooManyAnswers;
            fail(answers.failure);
        }
        return std::move(answers.lines);
    }

    /// False for a line that is no answer, after which no line can be matched to its spec.
    bool take(const std::string& answer, Evaluation& evaluation, HandParser& parser) {
        auto track = readAnswer(answer, evaluation.hand.spec, map_.get(), parser);
        const std::string_view emptiness =
            !track ? ""
                   : (track->hasEvents ? emptinessOf(*track, evaluation.hand.spec) : "it has no \"events\"");
        if (track && emptiness.empty()) {
            evaluation.gameTrack = std::move(*track);
        } else if (const auto refusal = refusalIn(answer)) {
            evaluation.error = HandError{"spec", "the game's resolver cannot score it: " + *refusal};
        } else {
            const Problem why = track ? Problem{.cause = std::string(emptiness)}
                                      : Problem{.field = track.error().field, .cause = track.error().cause};
            const std::lock_guard lock(mutex_);
            fail(fmt::format("answered \"{}\": {}", answer.substr(0, 200), why.text()));
            return false;
        }
        return true;
    }

    void fail(const std::string& what) {
        if (failure_.empty()) {
            const std::string errors = process_.stop();
            failure_ =
                fmt::format("the game's resolver ({}) {}, so no more hands can be scored{}", command_.text,
                            what, errors.empty() ? "" : ". Its standard error: " + errors);
        }
    }

    ShellCommand command_;
    std::shared_ptr<const FieldMap> map_;
    std::mutex mutex_;
    LineProcess process_;
    std::string failure_;
    /// Answers by their questions. Nothing is ever removed, so a pointer to one stays good.
    std::unordered_map<std::string, std::string> remembered_;
    size_t rememberedBytes_ = 0;
    /// Then the answers that were taken before the failure may be other hands'.
    bool outOfStep_ = false;
};

class WithheldResolver : public GameResolver {
public:
    explicit WithheldResolver(std::string why) : why_(std::move(why)) {}

    void resolve(std::span<Evaluation> hands) override {
        for (Evaluation& evaluation : hands) {
            evaluation.error = evaluation.error.value_or(HandError{std::string(resolverFailure), why_});
        }
    }

private:
    std::string why_;
};

} // namespace

std::shared_ptr<GameResolver> withheldResolver(std::string why) {
    return std::make_shared<WithheldResolver>(std::move(why));
}

std::shared_ptr<GameResolver> resolverRunBy(ShellCommand command, std::chrono::milliseconds patience,
                                            std::shared_ptr<const FieldMap> map) {
    return std::make_shared<CommandResolver>(std::move(command), patience, std::move(map));
}

void restResolverWhenIdle(const CheckSettings& settings) {
    if (auto* resolver = dynamic_cast<CommandResolver*>(settings.gameResolver.get())) {
        resolver->restWhenIdle();
    }
}

OrProblem<void> confirmAnswers(const CheckSettings& settings) {
    auto* resolver = dynamic_cast<CommandResolver*>(settings.gameResolver.get());
    return resolver != nullptr ? resolver->confirm() : OrProblem<void>();
}

} // namespace cascade
