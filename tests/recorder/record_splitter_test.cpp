#include "model/scoring/limits.h"
#include "recorder/json/record_splitter.h"
#include "tests/support/suite.h"

namespace cascade::testing {

class RecordSplitterTest : public QObject {
    Q_OBJECT

    /// "line:text" for each record and "line:!" for each fault, with the text fed `step` bytes at a time.
    static QString split(const std::string& text, size_t step) {
        RecordSplitter splitter;
        QStringList found;
        size_t offset = 0;
        for (size_t fed = 0; fed < text.size();) {
            fed = std::min(text.size(), fed + step);
            while (const auto span =
                       splitter.next(std::string_view(text).substr(0, fed), offset, fed == text.size())) {
                const std::string record =
                    span->fault == SpanFault::None ? text.substr(span->offset, span->length) : "!";
                found << QString::number(span->line) + ":" + QString::fromStdString(record).simplified();
            }
        }
        return found.join('|');
    }

private slots:
    void findsRecords_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("records");
        const auto row = [](const char* name, const char* text, const char* records) {
            QTest::newRow(name) << QByteArray(text) << QString(records);
        };
        row("lines", "{a}\n{b}\n{c}", "1:{a}|2:{b}|3:{c}");
        row("BOM, CRLF, blanks", "\xEF\xBB\xBF{a}\r\n\r\n{b}\r\n", "1:{a}|3:{b}");
        row("array", "[{a},{b}]", "1:{a}|1:{b}");
        row("pretty", "[\n {\n  [\n{x}]\n },\n {b}\n]\n", "2:{ [ {x}] }|6:{b}");
        row("joined files", "{a}{b}\n{c}\n", "1:{a}|1:{b}|2:{c}");
        row("brackets in strings", "{\"}\\\"{\"} {b}", "1:{\"}\\\"{\"}|1:{b}");
        row("cut in a string", "{\"a\n{b}\n", "1:!|2:{b}");
        row("cut in a list", "{a:[\n{b}\n{c}\n", "1:!|2:{b}|3:{c}");
        row("cut at the end", "{a}\n{b", "1:{a}|2:!");
        row("prose", "hello\nworld\n{a}\n", "1:!|3:{a}");
        row("broken in a pretty array", "[\n {\n  \"a: [\n   {x}\n  ]\n },\n {b}\n]", "2:!|7:{b}");
        row("null in an array", "[null,{a}]", "1:!|1:{a}");
        row("array never closed", "[{a},", "1:{a}|1:!");
    }

    void findsRecords() {
        QFETCH(QByteArray, text);
        QFETCH(QString, records);
        for (const size_t step : {1, 2, 7, 1000}) {
            QCOMPARE(split(text.toStdString(), step), records);
        }
    }

    void aRecordPastALimitCostsOnlyItself() {
        QCOMPARE(split("{" + std::string(100'000, '[') + "\n{b}", 4096), "1:!|2:{b}");
        QCOMPARE(split("{\"" + std::string(limits::recordBytes, 'x') + "\"}\n{b}", 1 << 21), "1:!|2:{b}");
    }
};

CASCADE_SUITE(RecordSplitterTest)

} // namespace cascade::testing

#include "record_splitter_test.moc"
