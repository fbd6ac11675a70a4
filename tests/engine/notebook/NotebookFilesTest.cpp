#include "engine/notebook/NotebookFiles.h"
#include "engine/base/ErrorWording.h"
#include "engine/io/Files.h"
#include "tests/support/TestProgram.h"

#include <nlohmann/json.hpp>

#include <random>

using namespace td;
using namespace td::notebook;
using Format = Notebook::Format;

class NotebookFilesTest : public QObject {
    Q_OBJECT

    static FilePath sample(const char* name = "every-part.ipynb") {
        return test::sourceFolder() / "tests/fuzz/seeds/notebook" / name;
    }
    // "code: x = 1 | text: Title"
    static std::string outlineOf(std::string_view text, Format format) {
        std::string outline;
        for (const Cell& cell : parseNotebook(text, format, "a").cells) {
            outline += (outline.empty() ? "" : " | ") +
                       std::string(cell.kind == Cell::Kind::Code ? "code: " : "text: ") + cell.source;
        }
        return outline;
    }

private slots:
    void readsEveryPart() {
        const Notebook book = readNotebook(sample());
        QCOMPARE(book.cells.size(), 3U);
        QCOMPARE(book.cells[0].source, "# 标题\n![](attachment:dot.png)");
        QCOMPARE(book.cells[0].attachments.at("dot.png").at("image/png"), "\x89PNG\r\n\x1a\n");
        const std::vector<Output>& outputs = book.cells[1].outputs;
        QCOMPARE(book.cells[1].runNumber, 7);
        QCOMPARE(outputs[0].content.at("text/plain"), "100%\n");
        QCOMPARE(outputs[2].content.at("image/png"), "\x89PNG\r\n\x1a\n");
        QCOMPARE(outputs[3].content.at("text/plain"), "KeyError\nk");
    }

    void aHalfTypedLineEndsWithItsCell() {
        QCOMPARE(outlineOf("# %%\nx = max(1,\n# %%\ny = 2\n", Format::Script), "code: x = max(1, | code: y = 2");
    }

    void anUnchangedFileKeepsItsBytes() {
        for (const char* name : {"every-part.ipynb", "cells.py", "tutorial.md"}) {
            const Notebook book = readNotebook(sample(name));
            QCOMPARE(bytesOf(book, book.format), io::readFile(sample(name)));
        }
    }

    void aChangeLeavesTheRestAsItWas() {
        Notebook book = readNotebook(sample());
        nlohmann::json expected = nlohmann::json::parse(book.stored);
        book.cells[2].source = "a\nb";
        expected["cells"][2]["source"] = {"a\n", "b"};
        QCOMPARE(nlohmann::json::parse(bytesOf(book, Format::Jupyter)).dump(), expected.dump());
    }

    void newCopiedAndRetypedCellsFitTheSchema() {
        Notebook book = readNotebook(sample());
        book.cells.push_back(book.cells[1]);
        book.cells[0].kind = Cell::Kind::Code;
        book.cells[1].kind = Cell::Kind::Text;
        Cell& added = book.cells.emplace_back();
        added.addPrinted("a\r", false);
        added.addPrinted("b\n", false);
        added.addPicture("abcd");
        added.addValue("3");
        added.addError(Error("KeyError", "no"));
        const nlohmann::json cells = nlohmann::json::parse(bytesOf(book, Format::Jupyter))["cells"];
        QVERIFY(!cells[0].contains("attachments") && cells[0]["outputs"].empty() &&
                cells[0]["execution_count"].is_null());
        QVERIFY(!cells[1].contains("outputs") && !cells[1].contains("execution_count"));
        QCOMPARE(cells[1]["id"].dump() + cells[3]["id"].dump() + cells[4]["id"].dump(), R"("cell-1""cell-2""cell-3")");
        QCOMPARE(
            cells[4]["outputs"].dump(),
            R"([{"name":"stdout","output_type":"stream","text":["b\n"]},)"
            R"({"data":{"image/png":"YWJjZA==","text/plain":["<Figure>"]},"metadata":{},"output_type":"display_data"},)"
            R"({"data":{"text/plain":["3"]},"execution_count":null,"metadata":{},"output_type":"execute_result"},)"
            R"({"ename":"KeyError","evalue":"no","output_type":"error","traceback":["KeyError: no"]}])");
    }

    void aScriptSplitsAtItsMarkers() {
        QCOMPARE(outlineOf("\n\nx = 1\n", Format::Script), "code: \n\nx = 1");
        QCOMPARE(outlineOf("\xEF\xBB\xBFimport os\r\n#%% a\r\ns = '''\r\n# %% in text\r\n'''\r\n\r\n# %% "
                           "[markdown]\r\n# # T\r\n#\r\n# b\r\n",
                           Format::Script),
                 "code: import os | code: s = '''\n# %% in text\n''' | text: # T\n\nb");
        Notebook book = parseNotebook("# %% first\r\nx = 1\r\n", Format::Script, "a");
        book.cells.push_back({Cell::Kind::Text, "Note"});
        QCOMPARE(bytesOf(book, Format::Script), "# %% first\r\nx = 1\r\n\r\n# %% [markdown]\r\n# Note\r\n");
        QCOMPARE(bytesOf(readNotebook(sample()), Format::Script),
                 "# %% [markdown]\n# # 标题\n# ![](attachment:dot.png)\n\n# %%\n# %matplotlib inline\nprint(1)\n2\n\n# "
                 "%% [raw]\n#\n");
    }

    void markdownGivesItsPythonBlocks() {
        QCOMPARE(outlineOf("A\n\n```{.python .input}\nx = 1\n```\n````text\n```python\nno\n```\n````\n```py\n>>> "
                           "1\n```\n```python\ny",
                           Format::Markdown),
                 "text: A | code: x = 1 | text: ````text\n```python\nno\n```\n````\n```py\n>>> 1\n``` | code: y");
        const Notebook book{Format::Markdown, {{Cell::Kind::Code, "s = '''\n```\n'''"}}};
        QCOMPARE(outlineOf(bytesOf(book, Format::Markdown), Format::Markdown), "code: s = '''\n```\n'''");
    }

    void aDamagedFileIsRefusedWithTheCause() {
        const std::pair<std::string, const char*> files[] = {
            {"", "empty"},
            {"<!DOCTYPE html>", "web page"},
            {R"({"cells": [)", "ends too early"},
            {"{\n\"cells\": [,]}", "line 2"},
            {"[]", "no nbformat"},
            {R"({"nbformat": 5, "cells": []})", "newer format 5"},
            {R"({"nbformat": 3, "worksheets": []})", "older format 3"},
            {R"({"nbformat": 4, "cells": [{"cell_type": "code"}, {"cell_type": "code", "source": 1}]})", "cell 2"},
            {"{\n\"\xff\": 1}", "line 2"},
            {std::string(100'000, '['), "nested"}};
        for (const auto& file : files) {
            const auto error = test::errorOf([&] { parseNotebook(file.first, Format::Jupyter, "a.ipynb"); });
            QVERIFY2(error && wordMessage(*error).find(file.second) != std::string::npos, file.second);
        }
    }

    void whateverOpensAfterDamageIsWrittenBackUnchanged() {
        std::mt19937 random(1);
        int opened = 0;
        for (const char* name : {"every-part.ipynb", "cells.py", "tutorial.md"}) {
            const std::string whole = io::readFile(sample(name));
            for (int round = 0; round < 500; ++round) {
                std::string bytes = whole;
                bytes.replace(random() % bytes.size(), random() % 8,
                              whole.substr(random() % whole.size(), random() % 8));
                Notebook book;
                if (!test::errorOf([&] { book = parseNotebook(bytes, *formatOf(name), name); })) {
                    ++opened;
                    QCOMPARE(bytesOf(book, book.format), bytes);
                }
            }
        }
        QVERIFY(opened > 1000);
    }
};

TENSORDESK_TEST(NotebookFilesTest)

#include "NotebookFilesTest.moc"
