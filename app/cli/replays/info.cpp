#include "app/cli/frame/command.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "recorder/input/input_files.h"
#include "recorder/json/json_writer.h"
#include "recorder/replay/replay_summary.h"

#include <QFile>
#include <fmt/format.h>

#include <set>

namespace cascade::cli {
namespace {

/// What only decoding the hands can tell.
struct Contents {
    uint64_t hands = 0;
    uint64_t unreadable = 0;
    std::array<uint64_t, recordedTracks.size()> tracks{};
    std::set<std::string> rulesets;

    void noteRuleset(const std::string& name) {
        constexpr size_t mostNamed = 20;
        if (rulesets.size() < mostNamed) {
            rulesets.insert(name);
        }
    }
    void add(const Evaluation& evaluation) {
        ++(evaluation.error ? unreadable : hands);
        for (const TrackId track : recordedTracks) {
            tracks[static_cast<size_t>(track)] +=
                !evaluation.error && evaluation.hand.track(track) != nullptr ? 1 : 0;
        }
        if (evaluation.hand.embeddedRules) {
            noteRuleset(evaluation.hand.embeddedRules->name);
        }
    }
    void add(const Contents& other) {
        hands += other.hands;
        unreadable += other.unreadable;
        std::ranges::transform(tracks, other.tracks, tracks.begin(), std::plus());
        for (const std::string& name : other.rulesets) {
            noteRuleset(name);
        }
    }
};

struct FileFacts {
    std::string path;
    bool isReplay = false;
    /// A replay inside gzip, of which only the hands are looked at.
    bool isPackedReplay = false;
    std::optional<replay::Summary> frames;
    std::optional<Contents> contents;
    /// None if nothing was checked.
    std::optional<bool> damaged;

    uint64_t hands() const { return contents ? contents->hands : frames->hands; }
};

std::string factsJson(const FileFacts& facts) {
    std::string out;
    JsonWriter json(out);
    json.beginObject()
        .member("file", facts.path)
        .member("format", facts.isReplay || facts.isPackedReplay ? "replay" : "json");
    json.member("hands", facts.hands()).member("damaged", facts.damaged);
    if (const auto& frames = facts.frames) {
        json.member("missingHands", facts.damaged ? frames->missingHands() : std::nullopt);
        json.member("bytes", frames->bytes).member("chunks", frames->chunks);
        json.member("version", frames->version).member("closed", !frames->live).key("damage").beginArray();
        for (const replay::Damage& damage : frames->damage) {
            json.beginObject().member("offset", damage.offset).member("bytes", damage.bytes);
            json.member("handsBefore", damage.handsBefore).member("missingHands", damage.missingHands);
            json.member("text", damage.text()).endObject();
        }
        json.endArray();
    }
    if (const auto& contents = facts.contents) {
        json.member("unreadable", contents->unreadable).key("tracks").beginObject();
        for (const TrackId track : recordedTracks) {
            json.member(nameOf(track), contents->tracks[static_cast<size_t>(track)]);
        }
        json.endObject().key("rulesets").array(contents->rulesets);
    }
    json.endObject();
    return out + "\n";
}

std::string factsText(const FileFacts& facts, Paint paint) {
    std::string out = paint(Tone::Strong, printable(facts.path)) + "\n";
    const auto row = [&](std::string_view label, const std::string& text, Tone tone = Tone::Plain) {
        out += fmt::format("  {:<10}{}\n", label, paint(tone, printable(text)));
    };
    const auto& frames = facts.frames;
    row("Format", facts.isPackedReplay        ? "replay, in gzip"
                  : !facts.isReplay           ? "JSON"
                  : frames && frames->version ? fmt::format("replay, version {}", *frames->version)
                                              : "replay");
    row("Hands", grouped(static_cast<int64_t>(facts.hands())) +
                     (frames ? " in " + counted(frames->chunks, "chunk") : ""));
    if (frames) {
        const double each =
            static_cast<double>(frames->bytes) / static_cast<double>(std::max<uint64_t>(frames->hands, 1));
        row("Size",
            counted(frames->bytes, "byte") + (frames->hands > 0 ? fmt::format(", {:.1f} a hand", each) : ""));
    }
    if (const auto& contents = facts.contents) {
        row("Tracks", fmt::format("golden {}, harness {}, ui {}", contents->tracks[0], contents->tracks[1],
                                  contents->tracks[2]));
        std::vector<std::string> names;
        for (const std::string& name : contents->rulesets) {
            names.push_back("\"" + name + "\"");
        }
        row("Rulesets", names.empty() ? "none embedded" : listed(names));
    }
    if (!facts.damaged) {
        row("State", "not checked");
    } else if (!facts.isReplay && facts.hands() == 0) {
        row("State", "holds no readable hands", Tone::Bad);
    } else if (*facts.damaged) {
        row("State", "damaged; cascade repair saves what is whole", Tone::Bad);
    } else if (frames && frames->live) {
        row("State", "intact, but not closed: it is being recorded, or its recorder was killed",
            Tone::Caution);
    } else {
        row("State", facts.contents ? "intact; every hand decodes" : "intact; every checksum holds",
            Tone::Good);
    }
    return out;
}

class Info : public Command {
public:
    Usage declare() override {
        Usage usage{"info", "Describe a replay, and say whether it is damaged"};
        options_.declareFiles(usage);
        options_.declareJson(usage, "one for each file, with hands and damaged");
        usage.addFlag("--verify", "Also decode every hand; lists tracks and rulesets", verify_);
        usage.addFlag("--quick", "Read only the index, and do not look for damage", quick_).excludes =
            "--verify";
        options_.fit.declare(usage, {FitOption::Map});
        usage.footer =
            R"(Exits 2 if a file is damaged. In --json, each stretch of damage has offset, bytes, handsBefore,
missingHands and text.

Examples:
  cascade info run.cascade
  cascade info reports/ --verify --json)";
        return usage;
    }

    Exit run(Console& console) override {
        std::vector<Problem> problems;
        bool trouble = false;
        for (const std::string& path : expandFolders(options_.paths, problems)) {
            const auto facts = inspect(path, console);
            if (facts) {
                console.print(options_.json ? factsJson(*facts) : factsText(*facts, console.paint()));
            }
            trouble |= !facts || facts->damaged.value_or(false);
        }
        console.reportAll(problems);
        return trouble || std::ranges::any_of(problems, &Problem::isError) ? Exit::Trouble : Exit::Done;
    }

private:
    std::optional<FileFacts> inspect(const std::string& path, Console& console) const {
        auto file = openForReading(path);
        if (!console.accepts(file)) {
            return std::nullopt;
        }
        FileFacts facts{path, holdsReplay(**file)};
        const bool stream = path == standardInput || (*file)->isSequential();
        if (facts.isReplay && quick_ && !stream) {
            if (auto indexed = replay::summaryByIndex(path)) {
                facts.frames = std::move(*indexed);
                return facts;
            }
        }
        if (facts.isReplay && !(verify_ && stream)) {
            facts.frames = replay::scanReplay(**file);
            facts.damaged = !facts.frames->damage.empty();
            for (const replay::Damage& damage : facts.frames->damage) {
                const bool tooNew = damage.kind == replay::Damage::Kind::NeedsNewerReader;
                if (!verify_ || tooNew) {
                    console.report({.place = path, .cause = damage.text()});
                }
                if (tooNew) {
                    return std::nullopt;
                }
            }
            if (!verify_) {
                return facts;
            }
            (*file)->seek(0);
        }
        return decode(std::move(facts), openHandsIn(std::move(*file), path), console);
    }

    std::optional<FileFacts> decode(FileFacts facts, std::unique_ptr<BlockSource> source,
                                    Console& console) const {
        auto pass = options_.makePass(console, Depth::Decode);
        if (!pass) {
            return std::nullopt;
        }
        pass->paths.clear();
        pass->source = std::move(source);
        Contents& all = facts.contents.emplace();
        const PassResult result = runPass<Contents>(
            *pass, [](const Evaluation& evaluation, Contents& part) { part.add(evaluation); },
            [&](const Contents& part, const Block& block) {
                all.add(part);
                facts.isPackedReplay |= !facts.isReplay && block.format == HandFormat::Replay;
            });
        facts.damaged = (facts.isReplay ? result.errors > 0 : exitFor(result, console) == Exit::Trouble);
        return facts;
    }

    HandOptions options_;
    bool quick_ = false;
    bool verify_ = false;
};

} // namespace

std::unique_ptr<Command> makeInfo() { return std::make_unique<Info>(); }

} // namespace cascade::cli
