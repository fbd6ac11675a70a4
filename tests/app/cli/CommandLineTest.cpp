#include "engine/io/Files.h"
#include "engine/lessons/classwork/HandIn.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

using namespace td;

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Result {
        int status;
        QByteArray output;
        QByteArray errors;
    };

    static QString program() { return QCoreApplication::applicationDirPath() + "/tensordesk-cli"; }

    Result cli(const QStringList& arguments, const std::string& subfolder = "") const {
        QProcess process;
        process.setWorkingDirectory((scratch_ / subfolder).c_str());
        process.start(program(), arguments);
        process.waitForFinished(-1);
        const int status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        return {status, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    test::ScratchFolder scratch_;

private slots:
    void hasHelpAndVersion() {
        QVERIFY(cli({"--version"}).output.startsWith("TensorDesk "));
        const Result help = cli({"experiment", "--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("nearest-neighbour"));
    }

    void makesAStudentCopyAndMarksHandIns() {
        const QString lessons =
            QString::fromStdString((test::sourceFolder() / "tests/engine/lessons/format-3").string());
        QVERIFY(cli({"student-copy", lessons, "copy"}).output.contains("does not name it: notes.txt"));
        QCOMPARE(cli({"check-lessons", "copy"}).status, 0);
        std::filesystem::create_directory(scratch_ / "hand-ins");
        QCOMPARE(cli({"mark", lessons, "hand-ins", "out.csv"}).status, 1);
        writeHandIn(scratch_ / "hand-ins/a.zip", {"李雷",
                                                  "007",
                                                  "A",
                                                  "en",
                                                  {"rectifier"},
                                                  {{.lesson = "rectifier", .task = "total", .text = "total = 7777"}}});
        scratch_.write("hand-ins/b.zip", "PK");
        const Result marked = cli({"mark", lessons, "hand-ins", "out.csv"});
        QCOMPARE(marked.status, 0);
        QVERIFY(marked.output.contains("rectifier/total: 1 of 1 right") && marked.errors.startsWith("b.zip: "));
        QVERIFY(scratch_.read("out.csv").find("007\"\"\",李雷,A,1,8,,,,1,,") != std::string::npos);
        QVERIFY(cli({"mark", "copy", "hand-ins", "out.csv"}).errors.contains("from a student copy"));
    }

    void reportsWhatALessonWillNotShow() {
#ifndef TENSORDESK_DRAWS
        QSKIP("Formulas are set by the drawing module.");
#endif
        std::filesystem::create_directory(scratch_ / "shown");
        scratch_.write("shown/bad.png", "no picture");
        const std::string start = "---\nformat: 3\nid: one\ntitle: One\n---\n## A\n";
        scratch_.write("shown/1.md", start + "**暂退法（Dropout）**是 $x^2$, `a ** b`, 2**3 and $5.");
        QCOMPARE(cli({"check-lessons", "shown"}).errors, "");
        for (const auto& [text, fault] : {std::pair("$\\nosuch{x}$", "cannot be set"),
                                          {"![a](absent.png)", "no picture absent.png"},
                                          {"![a](https://example.org/a.png)", "no picture"},
                                          {"![a](bad.png)", "is no PNG"},
                                          {"**bold **text", "stay in the text"},
                                          {"$$x", "stay in the text"},
                                          {"a<br>b", "HTML"},
                                          {"## $x$", "a title"}}) {
            scratch_.write("shown/1.md", start + text);
            const Result result = cli({"check-lessons", "shown"});
            QVERIFY2(result.status == 1 && result.errors.contains(fault), text + result.errors);
        }
    }

    void runsAndConvertsCSharp() {
        scratch_.write(
            "a.cs", "// \xD5\xFB\xCA\xFD\xB3\xFD\xB7\xA8\r\nint n = -7;\r\nConsole.WriteLine($\"\xC9\xCC {n / 2}\");");
        QCOMPARE(cli({"run", "a.cs"}).output, "商 -3\n");
        QCOMPARE(cli({"convert", "a.cs", "a.py"}).status, 0);
        QVERIFY(scratch_.read("a.py").find("import csharp") == std::string::npos);
        QCOMPARE(cli({"run", "a.py"}).output, "商 -3\n");
        scratch_.write(
            "b.ipynb",
            "{\"nbformat\": 4, \"metadata\": {\"kernelspec\": {\"language\": \"C#\"}}, \"cells\": [ {\"cell_type\": "
            "\"code\", \"source\": \"var n = 7;\"}, {\"cell_type\": \"code\", \"source\": \"n / 2\"}]}");
        QCOMPARE(cli({"run", "b.ipynb"}).output, "3\n");
    }

    void runsANotebookUpToItsFirstError() {
        std::filesystem::create_directory(scratch_ / "course");
        scratch_.write("course/n.txt", "4");
        scratch_.write("course/a.md", "Text\n```python\nn = int(open('n.txt').read()); print('read')\nn * 2\n```\n"
                                      "```python\n1 / 0\n```\n```python\nprint('never')\n```\n");
        const Result first = cli({"run", "course/a.md", "--output", "course/a.ipynb"});
        QCOMPARE(first.status, 1);
        QCOMPARE(first.output, "read\n8\n");
        QVERIFY(first.errors.contains("a.md, cell 3"));
        const QJsonValue cells = QJsonDocument::fromJson(scratch_.read("course/a.ipynb").c_str())["cells"];
        QCOMPARE(cells[1]["outputs"][1]["data"]["text/plain"][0].toString(), "8");
        QCOMPARE(cells[2]["outputs"][0]["ename"].toString(), "ZeroDivisionError");
        QVERIFY(cells[3]["execution_count"].isNull());
        QCOMPARE(cli({"run", "course/a.ipynb"}).output, "read\n8\n");
        QCOMPARE(cli({"run", "course/a.ipynb", "--output", "course/a.md"}).output, "");
    }

    void aNotebookThatChangesDuringItsRunIsLeftAsItIs() {
        scratch_.write("edited.md", "```python\nif __file__.endswith('.ipynb'):\n"
                                    "    with open(__file__, 'a') as file:\n        file.write('  ')\n```\n");
        QCOMPARE(cli({"run", "edited.md", "--output", "edited.ipynb"}).status, 0);
        const std::string before = scratch_.read("edited.ipynb");
        QVERIFY(cli({"run", "edited.ipynb", "--output", "edited.ipynb"}).errors.contains("edited-2.ipynb"));
        QCOMPARE(scratch_.read("edited.ipynb"), before + "  ");
        QCOMPARE(scratch_.read("edited-2.ipynb"), before);
    }

    void drawsFiguresWithoutAScreen() {
#ifndef TENSORDESK_DRAWS
        QSKIP("This build has no window.");
#endif
        scratch_.write("figures.md", "```python\nimport matplotlib.pyplot as plt\nfrom IPython import display\n"
                                     "for i in range(3):\n    display.clear_output(wait=True)\n    print(i)\n"
                                     "    plt.plot([i, 2])\n    plt.title('a < b')\n    plt.pause(1000)\n"
                                     "for kind in 'png', 'svg', 'pdf':\n    plt.savefig('line.' + kind)\n```\n");
        QCOMPARE(cli({"run", "figures.md", "--output", "figures.ipynb"}).status, 0);
        QVERIFY(scratch_.read("line.png").starts_with("\x89PNG") && scratch_.read("line.pdf").starts_with("%PDF"));
        QVERIFY(scratch_.read("line.svg").find(">a &lt; b<") != std::string::npos);
        const QJsonValue cells = QJsonDocument::fromJson(scratch_.read("figures.ipynb").c_str())["cells"];
        const QJsonValue outputs = cells[0]["outputs"];
        QCOMPARE(outputs[0]["text"][0].toString(), "2\n");
        QVERIFY(outputs[1]["data"]["image/png"].toString().startsWith("iVBOR") && outputs[2].isUndefined());
    }

    void showsAndConvertsWorkspaces() {
        scratch_.write("two points.csv", "1,2\n3,4\n");
        QCOMPARE(cli({"convert", "two points.csv", "a.tdw"}).status, 0);
        QCOMPARE(cli({"convert", "a.tdw", "b.tdw"}).status, 0);
        QVERIFY(cli({"show", "b.tdw"}).output.contains("two_points: 2 x 2, float64"));
        QCOMPARE(cli({"convert", "b.tdw", "back.npy"}).status, 0);
        QVERIFY(cli({"show", "back.npy"}).output.contains("[3. 4.]"));
    }

    void neverWritesOverItsInput() {
        const std::string table = "name,size\nant,1\n";
        scratch_.write("own.csv", table);
        create_hard_link(scratch_ / "own.csv", scratch_ / "hard.csv");
        create_symlink(scratch_ / "own.csv", scratch_ / "link.npy");
        for (const char* output : {"own.csv", "./own.csv", "hard.csv", "link.npy"}) {
            const Result result = cli({"convert", "own.csv", output, "--force"});
            QCOMPARE(result.status, 1);
            QVERIFY2(result.errors.contains("is the file to be read"), result.errors);
            QCOMPARE(io::readFile(scratch_ / output), table);
        }
    }

    void replacesAWorkspaceOnlyByForce() {
        scratch_.write("old.csv", "1,2\n");
        scratch_.write("new.csv", "3,4\n");
        QCOMPARE(cli({"convert", "old.csv", "kept.tdw"}).status, 0);
        QVERIFY(cli({"convert", "new.csv", "kept.tdw"}).errors.contains("--force"));
        const QByteArray shown = cli({"show", "kept.tdw"}).output;
        QVERIFY2(shown.contains("old: ") && shown.contains("with 1 variable,"), shown);
        QCOMPARE(cli({"convert", "new.csv", "kept.tdw", "--force"}).status, 0);
        QVERIFY(cli({"show", "kept.tdw"}).output.contains("new: "));
    }

#ifdef Q_OS_UNIX
    void anInterruptKeepsTheOutputAndExitsWith130() {
        scratch_.write("interrupted.py",
                       "import sys\nsys.stdout.write('ready\\n'); sys.stdout.flush(); print('buffered')\n"
                       "while True: pass\n");
        QProcess process;
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        process.start(program(), {"run", (scratch_ / "interrupted.py").c_str()});
        QVERIFY(process.waitForReadyRead());
        QTest::qWait(500);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        QCOMPARE(process.readAllStandardOutput(), "ready\nbuffered\n");
        QVERIFY(process.readAllStandardError().startsWith("KeyboardInterrupt"));
    }
#endif

    void aTestSetSharesTheCodesOfItsTrainingSet() {
        scratch_.write("train.csv", "town,size,price\nb,1,5\nc,2,6\n");
        scratch_.write("test.csv", "town,size\nc,3\na,4\n");
        scratch_.write("other.csv", "kind,n\nc,3\n");
        QVERIFY(cli({"convert", "train.csv", "train.tdw"}).errors.contains("--codes-from train.csv"));
        for (const char* source : {"train.csv", "train.tdw"}) {
            const Result result = cli({"show", "test.csv", "--codes-from", source});
            QVERIFY(result.output.contains("[[1. 3.]\n [2. 4.]]"));
            QVERIFY(result.errors.contains("2 = a"));
        }
        QCOMPARE(cli({"convert", "test.csv", "train.csv", "--codes-from", "train.csv"}).status, 1);
        QCOMPARE(cli({"show", "other.csv", "--codes-from", "train.csv"}).status, 1);
    }

    void takesASheetAnEncodingAndAnOrderOfDates() {
        const QString book =
            QString::fromStdString((test::sourceFolder() / "tests/fuzz/seeds/workbook/sales.xlsx").string());
        QVERIFY(cli({"show", book, "--sheet", "3"}).output.contains("[70. 60.]"));
        scratch_.write("russian.csv", "\xE4\xE0\xF2\xE0\n02/01/1970\n");
        const Result result = cli({"show", "russian.csv", "--encoding", "cp1251", "--dates", "month-first"});
        QVERIFY(result.output.contains("дата") && result.output.contains("[[31.]]"));
        QCOMPARE(cli({"show", "russian.csv", "--encoding", "klingon"}).status, 2);
    }

    void wrongUsageExitsWith2() {
        for (const QStringList& arguments : QList<QStringList>{{},
                                                               {"fly"},
                                                               {"run"},
                                                               {"experiment", "regression", "--set", "rate"},
                                                               {"experiment", "regression", "--dialect", "jax"}}) {
            const Result result = cli(arguments);
            QCOMPARE(result.status, 2);
            QVERIFY(!result.errors.isEmpty());
        }
    }

    void badInputExitsWith1AndNamesTheCause() {
        const std::pair<QStringList, const char*> cases[] = {
            {{"run", "absent.py"}, "absent.py"},
            {{"experiment", "regresion"}, "regression"},
            {{"experiment", "regression", "--set", "steps=many"}, "many"},
            {{"experiment", "nearest-neighbour", "--data", "nowhere"}, "nowhere"},
            {{"experiment", "regression", "--export", "/proc/folder"}, "/proc/folder"},
            {{"experiment", "digits-network", "--set", "rate=1e30"}, "diverged"},
        };
        for (const auto& [arguments, cause] : cases) {
            const Result result = cli(arguments);
            QCOMPARE(result.status, 1);
            QVERIFY2(result.errors.contains(cause), result.errors);
        }
    }

    void aFailedScriptKeepsItsOutputAndShowsTheLine() {
        scratch_.write("sum.py", "import torch\na, b = torch.ones(2, 3), torch.ones(2)\nprint('before')\nc = a + b\n");
        const Result result = cli({"run", "sum.py"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, "before\n");
        QVERIFY2(result.errors.startsWith("RuntimeError: cannot add a (2 x 3) and b (2)"), result.errors);
        QVERIFY(result.errors.contains("  c = a + b\n      ^~~~~\n"));
    }

    void flushedOutputArrivesWhileTheScriptRuns() {
        for (const std::string statement : {"print('early', flush=True)", "print('early'); sys.stdout.flush()"}) {
            scratch_.write("endless.py", "import sys, time\n" + statement + "\nwhile True:\n    time.sleep(1)\n");
            QProcess process;
            process.start(program(), {"run", (scratch_ / "endless.py").c_str()});
            process.waitForReadyRead();
            const QByteArray output = process.readAllStandardOutput();
            process.kill();
            process.waitForFinished();
            QCOMPARE(output, "early\n");
        }
    }

    void aSilentMistakeIsNotedOnceOnStandardError() {
        scratch_.write("log.py", "import torch\nfor i in range(2):\n    print(torch.zeros(1).log())\n");
        const Result result = cli({"run", "log.py"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output, "tensor([-inf])\ntensor([-inf])\n");
        QVERIFY2(result.errors.startsWith("Note at line 3 of log.py: The first infinity"), result.errors);
        QCOMPARE(result.errors.count("Note"), 1);
    }

    void anExportedExperimentRunsAloneToTheSameResult() {
        const Result result = cli({"experiment", "nearest-neighbour", "--set", "test=20", "--export", "out"});
        QCOMPARE(QJsonDocument::fromJson(result.output.trimmed().split('\n').last())["tested"].toInt(), 20);
        QVERIFY(exists(scratch_ / "out/mnist/train-images.npy"));
        QCOMPARE(cli({"run", "nearest-neighbour.py"}, "out").output, result.output);
    }

    void doctorReportsOnEachPart() {
        const Result result = cli({"doctor"});
        QCOMPARE(result.status, 0);
        for (const char* part : {"CPU", "GPU", "4000 training", "accuracy of 0."}) {
            QVERIFY2(result.output.contains(part), result.output);
        }
    }
};

TENSORDESK_TEST(CommandLineTest)
#include "CommandLineTest.moc"
