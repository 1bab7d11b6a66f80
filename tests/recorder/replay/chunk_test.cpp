#include "model/scoring/limits.h"
#include "recorder/files/read_file.h"
#include "recorder/json/hand_json.h"
#include "recorder/replay/chunk_decoder.h"
#include "recorder/replay/chunk_encoder.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

#include <QJsonDocument>
#include <fmt/format.h>

namespace cascade::testing {

class ChunkTest : public QObject {
    Q_OBJECT

    /// Why the last of these hands, which the encoder does not validate, is refused by the decoder.
    static std::string refusalOf(const std::vector<Hand>& hands) {
        replay::ChunkEncoder encoder;
        for (const Hand& hand : hands) {
            encoder.add(hand);
        }
        HandParser parser;
        replay::ChunkDecoder decoder(parser);
        decoder.open(encoder.takeMessages(), hands.size());
        Hand hand;
        const auto decoded = decoder.decode(hands.size() - 1, hand);
        return decoded ? "it was accepted" : decoded.error().cause;
    }

    /// The hands as `tables` players would send them, each in turn playing one hand of a run of 50.
    static std::vector<Hand> inRuns(std::vector<Hand> hands, size_t tables) {
        constexpr size_t runLength = 50;
        for (size_t i = 0; i < hands.size(); ++i) {
            const size_t played = i / tables;
            const std::string meta = fmt::format(R"({{"run":"table{}-{}","hand":{}}})", i % tables,
                                                 played / runLength, played % runLength + 1);
            hands[i].meta = std::make_shared<Meta>(Meta{.original = meta});
        }
        return hands;
    }

private slots:
    void whatAnEarlierFormatSetAsideIsReadAsItsJsonWouldBe() {
        const QString path = sourcePath("replays/compat/v3-later-names.cascade");
        const ReadBack old = readBack(readSmallFile(path.toStdString()).value());
        QCOMPARE(readBack(replayOf(old.hands)).records(), old.records());
        const Track& ui = *old.hands.at(0).track(TrackId::Ui);
        QCOMPARE(ui.speed, std::optional(2.0));
        QCOMPARE(ui.beats.at(0).speed, 0.5);
        QVERIFY(ui.events.at(1).has(Field::Frame));
        // "theme" and "shake"
        QCOMPARE(old.hands[0].asides.size(), 2U);
        const Track& theirs = *old.hands.at(3).track(TrackId::Ui);
        QVERIFY(!theirs.speed && !theirs.preview && theirs.beats.empty());
    }

    void tracksThatTheEncoderCannotPredictKeepTheirBits() {
        std::mt19937_64 random(7);
        const std::array reals{0.0, -0.0, 0.1, 1e308, -1e308, 5e-324, 400.0, 65536.0, 399.5};
        const std::array<int64_t, 5> integers{0, -1, 21, INT64_MAX, INT64_MIN};
        const std::array speeds{1.0, 0.1, 5e-324, 1e308};
        const std::array texts{"", "×1.5", "+40 Chips", "\"\\"};
        const auto any = [&](const auto& values) { return values[random() % values.size()]; };
        std::vector<Hand> hands = dealtHands(60);
        for (Hand& hand : hands) {
            Track& ui = hand.addTrack(TrackId::Ui) = animated(*hand.track(TrackId::Harness));
            ui.speed = random() % 2 == 0 ? std::optional(any(speeds)) : std::nullopt;
            ui.preview = random() % 2 == 0 ? std::optional<std::string>(any(texts)) : std::nullopt;
            for (size_t i = 0; i < ui.events.size(); ++i) {
                Event& values = ui.events[i].values;
                ui.events[i].fields = FieldSet::fromBits(
                    static_cast<uint32_t>(random() % (1U << static_cast<unsigned>(Field::Preview))));
                ui.beats[i].label = any(texts);
                ui.beats[i].frame = "data:" + std::string(any(texts));
                ui.beats[i].speed = any(speeds);
                values.card = static_cast<int32_t>(i);
                values.via = values.source;
                for (int64_t* integer : {&values.addChips, &values.chips, &values.score}) {
                    *integer = any(integers);
                }
                for (double* real : {&values.addMult, &values.xMult, &values.mult, &ui.beats[i].atMs}) {
                    *real = any(reals);
                }
            }
        }
        QCOMPARE(readBack(replayOf(hands)).records(), ReadBack{hands}.records());
    }

    void whatIsTheGamesOwnGoesIntoColumnsAndComesBack_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::newRow("run state") << QByteArray(
            R"({"spec": {"cards": ["KS"], "gold": -9223372036854775808, "odds": 1.0, "boss": true,)"
            R"( "deck": [1, "two", [null, {}], {"z": 0.1, "a": []}], "": ""}})");
        QTest::newRow("on each entry") << QByteArray(
            R"({"spec": {"cards": ["KS", {"rank": "2", "suit": "H", "worn": 1, "sticker": {"id": "s", "age": 2}}],)"
            R"( "archetype": {"id": "a", "level": 3}, "houseRules": [{"id": "h", "on": true}], "arcana": ["x", {"id": "y", "charge": 4}]}})");
        QTest::newRow("nulls") << QByteArray(
            R"({"id": null, "golden": null, "spec": {"cards": [{"rank": "2", "suit": "H", "sticker": null}],)"
            R"( "last": null, "arcana": [{"id": "y", "mult": null}]}, "ui": {"score": null, "events": [{"slot": null}]}})");
        QTest::newRow("unknown fields") << QByteArray(
            R"({"spec": {"cards": ["KS"]}, "when": 1700000000000, "harness": {"thread": "main", "events":)"
            R"( [{"type": "PipScore"}, {"type": "FinalScore", "card": "KS", "shake": {"x": 2.5}}]}, "ui": {"events": [{"card": 0, "via": "echo"}]}})");
    }

    void whatIsTheGamesOwnGoesIntoColumnsAndComesBack() {
        QFETCH(QByteArray, record);
        const std::string line = record.toStdString() + "\n";
        const ReadBack json = readBack(line + plainRecord("between") + line);
        const ReadBack replay = readBack(replayOf(json.hands));
        QCOMPARE(replay.errors, "");
        QCOMPARE(replay.hands.at(2).original, "");
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(replay.records().at(2))),
                 QJsonDocument::fromJson(record));
        QCOMPARE(replay.records(), json.records());
        QCOMPARE(std::ranges::count(replay.warnings, '\n'), std::ranges::count(json.warnings, '\n'));
    }

    void whatColumnsWouldChangeStaysText() {
        std::string zeros = "[0";
        for (size_t i = 0; i < 20'000; ++i) {
            zeros += ",0";
        }
        for (const std::string& value : {std::string("18446744073709551615"),
                                         std::string("123456789012345678901234567890"), zeros + "]"}) {
            const std::string record = R"({"spec":{"cards":["KS"],"seed":)" + value + "}}";
            QCOMPARE(readBack(replayOf(readBack(record).hands)).records().at(0), record);
        }
    }

    void aNewTrackDropsTheUnknownFieldsOfTheOld() {
        Hand hand =
            readBack(R"({"spec":{"cards":["KS"]},"golden":null,"ui":{"events":[{"shake":1}]}})").hands.at(0);
        hand.addTrack(TrackId::Golden).score = 1;
        hand.addTrack(TrackId::Ui) = {.hasEvents = true, .events = {{}}};
        QCOMPARE(handJson(hand), R"({"spec":{"cards":["KS"]},"golden":{"score":1},"ui":{"events":[{}]}})");
    }

    void idsThatEndInDigitsComeBackAsWritten() {
        const std::array ids{
            "7", "007", "0", "00", "", "a-10", "a-9", "999999999999999999", "x18446744073709551616"};
        std::vector<Hand> hands = dealtHands(ids.size());
        for (size_t i = 0; i < ids.size(); ++i) {
            hands[i].id = ids[i];
        }
        QCOMPARE(readBack(replayOf(hands)).ids(),
                 "7 007 0 00  a-10 a-9 999999999999999999 x18446744073709551616");
    }

    void aHandsPlaceInItsRunCostsTwoBytesAtMost() {
        const std::vector<Hand> plain = dealtHands(2000);
        for (const size_t tables : {1, 8}) {
            const std::vector<Hand> numbered = inRuns(plain, tables);
            const std::string bytes = replayOf(numbered);
            QCOMPARE_LE(bytes.size(), replayOf(plain).size() + 2 * plain.size());
            QCOMPARE(readBack(bytes).records(), ReadBack{numbered}.records());
        }
    }

    void whateverAMetaCallsItsHandComesBackAsWritten() {
        std::string lines;
        for (const char* meta :
             {R"({"hand":7})", R"({"hand":0,"run":3})", R"({"hand":-4})", R"({"hand":12.5})",
              R"({"hand":"12"})", R"({"hand":null})", R"({"hand":999999999999999999})",
              R"({"hand":1000000000000000000})", R"({"last":{"hand":2},"hand":3})", R"({"hand":0.5})",
              R"("hand")", R"({"hand":7})"}) {
            lines += R"({"meta":)" + std::string(meta) + R"(,"spec":{"cards":["KS"]}})" + "\n";
        }
        const ReadBack replay = readBack(replayOf(readBack(lines).hands));
        QCOMPARE(replay.errors, "");
        QCOMPARE(jsonLines(replay.hands), lines);
        QCOMPARE(replay.hands.at(8).metaValue("hand"), "3");
    }

    void whatBindingFilledInIsNotStored() {
        const Hand bound = handFrom(workedExample);
        QCOMPARE(bound.spec.arcana[0].amounts.xMult, 2.0);
        const HandSpec stored = readBack(replayOf({bound})).hands.at(0).spec;
        QCOMPARE(stored.arcana[0].amounts.xMult, 1.0);
        QCOMPARE(stored.mercyCap, noMercyCap);
    }

    void handsDecodeInAnyOrder() {
        const std::vector<Hand> hands = inRuns(dealtHands(20), 3);
        replay::ChunkEncoder encoder;
        for (const Hand& hand : hands) {
            encoder.add(hand);
        }
        HandParser parser;
        replay::ChunkDecoder decoder(parser);
        decoder.open(encoder.takeChunk().payloads(), hands.size());
        Hand hand;
        for (const size_t index : {12, 3, 19, 0, 12}) {
            QVERIFY(decoder.decode(index, hand));
            QCOMPARE(handJson(hand), handJson(hands[index]));
        }
    }

    void whatJsonCouldNotHaveSaidIsRefused() {
        const auto spoilt = [](const std::function<void(Hand&)>& spoil) {
            Hand hand = healthyHand();
            spoil(hand);
            return refusalOf({hand});
        };
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.cards.resize(limits::cards + 1); }), "limit of 256");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.cards[0].rank = Rank{13}; }), "does not exist");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.runState = {{"b"}, {"a"}}; }), "out of order");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.runState = {{"a", {noMercyCap}}}; }), "not finite");
        VERIFY_CONTAINS(spoilt([](Hand& h) {
                            StateValue nested;
                            for (size_t depth = 0; depth < limits::nesting; ++depth) {
                                nested = {StateValue::List{nested}};
                            }
                            h.spec.runState = {{"a", nested}};
                        }),
                        "64 levels");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.editTrack(TrackId::Ui).speed = 0; }), "not a positive");
        VERIFY_CONTAINS(spoilt([](Hand& h) {
                            h.editTrack(TrackId::Ui).events[0].fields.add(Field::Frame);
                            h.editTrack(TrackId::Ui).beats[0].frame = "screen.png";
                        }),
                        "not a data: URI");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.hitCount = -1; }), "negative");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.id = "\xFF"; }), "UTF-8");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.archetype->written.add(Part::XMult); }), "cannot use");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.spec.arcana[0].id = Name(std::string(1025, 'a')); }),
                        "1024 bytes");
        VERIFY_CONTAINS(spoilt([](Hand& h) { h.meta = std::make_shared<Meta>(Meta{.original = "{"}); }),
                        "not JSON");
    }

    void aSmallTableCannotStandForAHugeHandOrChunk() {
        const std::string megabyte(size_t{1} << 20U, '1');
        Hand hand = healthyHand();
        Track ui = *hand.track(TrackId::Ui);
        for (Beat& beat : ui.beats) {
            beat.chips = megabyte;
        }
        hand.addTrack(TrackId::Ui) = ui;
        VERIFY_CONTAINS(refusalOf({hand}), "a hand expands past the limit of 4 MiB");
        hand = healthyHand();
        hand.id = megabyte + "x";
        VERIFY_CONTAINS(refusalOf(std::vector(33, hand)), "expand past the limit of 32 MiB");
    }

    void aDecompressionBombIsRefusedByItsStatedSize() {
        // A zstd frame header that announces 1 GiB, and an empty last block.
        const std::string bomb("\x28\xB5\x2F\xFD\xA0\x00\x00\x00\x40\x01\x00\x00", 12);
        replay::Message message;
        VERIFY_CONTAINS(replay::decompress(bomb, message).error(), "limit of 64 MiB");
        QVERIFY(message.empty());
    }
};

CASCADE_SUITE(ChunkTest)

} // namespace cascade::testing

#include "chunk_test.moc"
