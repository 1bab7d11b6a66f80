#include "model/scoring/limits.h"
#include "recorder/input/input_files.h"
#include "recorder/json/hand_json.h"
#include "recorder/replay/chunk_decoder.h"
#include "recorder/replay/chunk_encoder.h"
#include "tests/support/replays.h"
#include "tests/support/suite.h"
#include "tests/support/workspace.h"

namespace cascade::testing {

class ChunkTest : public QObject {
    Q_OBJECT

    /// Why the last of these hands, which the encoder takes on trust, is refused.
    static std::string refusalOf(const std::vector<Hand>& hands) {
        replay::ChunkEncoder encoder;
        for (const Hand& hand : hands) {
            encoder.add(hand);
        }
        HandParser parser;
        replay::ChunkDecoder decoder(parser);
        decoder.open(encoder.takeMessage(), hands.size());
        Hand hand;
        const auto decoded = decoder.decode(hands.size() - 1, hand);
        return decoded ? "it was accepted" : decoded.error().cause;
    }

    static std::string compatFile(const QString& name) {
        return readSmallFile(sourcePath("replays/compat/" + name).toStdString()).value();
    }

private slots:
    void versionOneStillReadsAsItsJsonTwin() {
        const ReadBack twin = readBack(compatFile("v1.jsonl"));
        QCOMPARE(twin.errors, "");
        QVERIFY(twin.hands.size() > 10);
        for (const std::string& bytes :
             {compatFile("v1.cascade"), compatFile("v1-live.cascade"), replayOf(twin.hands)}) {
            const ReadBack read = readBack(bytes);
            QCOMPARE(read.errors, "");
            QCOMPARE(read.records(), twin.records());
            for (size_t i = 0; i < read.hands.size(); ++i) {
                const auto text = [](const Hand& hand) {
                    return hand.embeddedRules ? hand.embeddedRules->original : "";
                };
                QCOMPARE(text(read.hands[i]), text(twin.hands[i]));
            }
        }
    }

    void tracksThatBreakEveryGuessKeepTheirBits() {
        std::mt19937_64 random(7);
        const std::array reals{0.0, -0.0, 0.1, 1e308, -1e308, 5e-324, 400.0, 65536.0, 399.5};
        const std::array<int64_t, 5> integers{0, -1, 21, INT64_MAX, INT64_MIN};
        const auto any = [&](const auto& values) { return values[random() % values.size()]; };
        std::vector<Hand> hands = dealtHands(60);
        for (Hand& hand : hands) {
            Track& ui = hand.addTrack(TrackId::Ui) = animated(*hand.track(TrackId::Harness));
            for (size_t i = 0; i < ui.events.size(); ++i) {
                Event& values = ui.events[i].values;
                ui.events[i].fields = FieldSet::fromBits(
                    static_cast<uint32_t>(random() % (1U << static_cast<unsigned>(Field::Card))));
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

    void whatBindingFilledInIsNotStored() {
        const Hand bound = handFrom(workedExample);
        QCOMPARE(bound.spec.arcana[0].amounts.xMult, 2.0);
        const HandSpec stored = readBack(replayOf({bound})).hands.at(0).spec;
        QCOMPARE(stored.arcana[0].amounts.xMult, 1.0);
        QCOMPARE(stored.mercyCap, noMercyCap);
    }

    void handsDecodeInAnyOrder() {
        const std::vector<Hand> hands = dealtHands(20);
        replay::ChunkEncoder encoder;
        for (const Hand& hand : hands) {
            encoder.add(hand);
        }
        HandParser parser;
        replay::ChunkDecoder decoder(parser);
        decoder.open(encoder.takeChunk().payload, hands.size());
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
