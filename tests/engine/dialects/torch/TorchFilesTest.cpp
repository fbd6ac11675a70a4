#include "engine/base/ErrorWording.h"
#include "engine/base/Memory.h"
#include "engine/io/Files.h"
#include "engine/io/TensorFiles.h"
#include "engine/io/Zip.h"
#include "engine/ops/creation/Host.h"
#include "engine/script/values/objects/Str.h"
#include "tests/engine/dialects/DialectSession.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

#include <random>

using namespace td;
using namespace std::string_literals;

// torch.save, torch.load and pickle. files/exchange.py tells where the files come from.
class TorchFilesTest : public QObject {
    Q_OBJECT

    static FilePath stored(const std::string& name) {
        return test::sourceFolder() / "tests/engine/dialects/torch/files" / name;
    }

    // With the definitions of exchange.py, and copies of PyTorch's files.
    static void prepare(test::DialectSession& session) {
        std::filesystem::copy(stored(""), session.folder().path());
        session.run(io::readFile(stored("exchange.py")));
    }

    static QString outcomeOf(test::DialectSession& session, const std::string& code) {
        session.run(code);
        return QString::fromStdString(session.output + (session.error ? wordError(*session.error) : ""));
    }

    static QString outcomeOfLoading(test::DialectSession& session, const std::string& pickle) {
        return outcomeOf(session, "pickle.loads(" + script::quoteBytes(pickle) + ")");
    }

    // A float32 view of a storage of two elements. `layout` is its offset, sizes and strides.
    static void writeView(const FilePath& path, const std::string& layout, const std::string& count = "2",
                          const std::string& device = "cpu") {
        io::ZipWriter archive(path);
        archive.add("a/data.pkl", "ctorch._utils\n_rebuild_tensor_v2\n((Vstorage\nctorch\nFloatStorage\nV0\nV" +
                                      device + "\nI" + count + "\ntQ" + layout + "I00\n}tR.");
        archive.add("a/data/0", "\0\0\x80\x3F\0\0\0\x40"s);
        archive.commit();
    }

private slots:
    void readsWhatPyTorchWroteAndWritesTheSame() {
        test::DialectSession session;
        prepare(session);
        const QString expected = QString::fromStdString(io::readFile(stored("exchange.txt")));
        QCOMPARE(outcomeOf(session, "read_all()"), expected);
        QCOMPARE(outcomeOf(session, "write_all()\nread_all()"), expected);
    }

    void settingsInACheckpointPassBothWays() {
        test::DialectSession session;
        prepare(session);
        const QString expected = QString::fromStdString(io::readFile(stored("settings.txt")));
        QCOMPARE(outcomeOf(session, "read_settings()"), expected);
        QCOMPARE(outcomeOf(session, "write_settings()\nread_settings()"), expected);
        QVERIFY(outcomeOf(session, "open('a', 'wb').write(b'\\x80')\npickle.load(open('a'))").contains("\"rb\""));
    }

    void weightsOfTheFirstReleaseLoad() {
        test::DialectSession session;
        prepare(session);
        QCOMPARE(outcomeOf(session, "print(torch.load('released-0.1.pth', map_location='cpu', weights_only=True))"),
                 "OrderedDict({'weight': tensor([[ 1.5000, -2.0000]]), 'bias': tensor([3.])})\n");
    }

    // The bytes are CPython's.
    void picklesAsPythonDoes() {
        test::DialectSession session;
        QCOMPARE(
            outcomeOf(
                session,
                "import pickle\n"
                "print(pickle.dumps({'a': [1, 2.5, 'é', (None, True)], 'b': {-70000}}) ==\n"
                "      "
                "b'\\x80\\x04\\x95.\\x00\\x00\\x00\\x00\\x00\\x00\\x00}\\x94(\\x8c\\x01a\\x94]\\x94(K\\x01G@"
                "\\x04\\x00\\x00\\x00\\x00\\x00\\x00\\x8c\\x02'\n"
                "      b'\\xc3\\xa9\\x94N\\x88\\x86\\x94e\\x8c\\x01b\\x94\\x8f\\x94(J\\x90\\xee\\xfe\\xff\\x90u.', "
                "pickle.dumps([1, 'a', 2**40], 0))\n"
                "long = [list(range(30000)), 'x' * 70000, float('inf')]\n"
                "ring = ([],)\n"
                "ring[0].append(ring)\n"
                "for protocol in [0, 2, 3, -1]:\n"
                "    again, round = pickle.loads(pickle.dumps([long, ring], protocol))\n"
                "    print(again == long, round[0][0] is round, end=' ')\n"
                "old = b\"(S'a\\\\xe9\\\\n'\\np0\\nU\\x01bt.\"\n"
                "print(pickle.loads(old, encoding='bytes'), pickle.loads(old, encoding='latin1'))"),
            "True b'(lp0\\nI1\\naVa\\np1\\naL1099511627776L\\na.'\n"
            "True True True True True True True True (b'a\\xe9\\n', b'b') ('aé\\n', 'b')\n");
    }

    void anyObjectWithWriteAndReadServesAsAFile() {
        test::DialectSession session;
        QCOMPARE(outcomeOf(session, "import pickle, torch\n"
                                    "class Tape:\n"
                                    "    data = b''\n"
                                    "    def write(self, data):\n"
                                    "        self.data += data\n"
                                    "    def read(self, count=10**9):\n"
                                    "        taken, self.data = self.data[:count], self.data[count:]\n"
                                    "        return taken\n"
                                    "tape = Tape()\n"
                                    "for protocol in (0, 2, 5):\n"
                                    "    pickle.dump([protocol, 'ab'], tape, protocol)\n"
                                    "torch.save(torch.ones(2), tape)\n"
                                    "print([pickle.load(tape) for _ in range(3)], torch.load(tape))\n"
                                    "try:\n"
                                    "    pickle.load(tape)\n"
                                    "except EOFError:\n"
                                    "    try:\n"
                                    "        pickle.loads(b'\\x80\\x04]')\n"
                                    "    except pickle.PickleError as error:\n"
                                    "        print(type(error))"),
                 "[[0, 'ab'], [2, 'ab'], [5, 'ab']] tensor([1., 1.])\n<class '_pickle.UnpicklingError'>\n");
    }

    void whatIsNoDataIsRefusedByNameAndNothingRuns() {
        test::DialectSession session;
        prepare(session);
        session.run("def shout(*a): print('ran')\n"
                    "class Loud:\n    def __init__(self): shout()\n    def __setattr__(self, *a): shout()\n"
                    "class Keyed:\n    def __hash__(self): return shout() or 1\n"
                    "class Restored:\n    def __setstate__(self, state): shout()\n");
        const std::pair<std::string, const char*> pickles[] = {
            {"cbuiltins\nprint\n(Vran\ntR.", "builtins.print"},
            {"cbuiltins\nprint\n(Vran\ntR0N.", "builtins.print"},
            {"cjson\ndumps\n.", "json.dumps"},
            {"ctorch\nsave\n.", "torch.save"},
            {"cbuiltins\ngetattr\n(ctorch._C\n_VariableFunctionsClass\nVload\ntR.", "torch.load"},
            {"c__main__\nshout\n)R.", "__main__.shout"},
            {"c__main__\nLoud\n)R.", "__main__.Loud"},
            {"c__main__\nLoud\n(Va\ntR.", "__main__.Loud"},
            {"c__main__\nshout\n(Va\ntR.", "__main__.shout"},
            {"cpathlib\nPosixPath\n(c__main__\nLoud\n)\x81tR.", "pathlib.PosixPath"},
            {"cdatetime\ndate\n(Va\ntR.", "damaged"},
            {"c__main__\nLoud\n)\x81K\1a.", "__main__.Loud"},
            {"(i__main__\nLoud\n.", "__main__.Loud"},
            {"c__main__\ntorch.save\n.", "torch.save"},
            {"c__main__\nAbsent\n)\x81.", "Run the definition"},
            {"c__main__\nRestored\n)\x81}b.", "__setstate__"},
            {"}c__main__\nKeyed\n)\x81\x85Ns.", "__hash__"},
            {"ctorch.nn.modules.sparse\nEmbedding\n)\x81}Vsparse\n\x88sb.", "sparse=True"},
            {"ctorch.nn.modules.linear\nLinear\n)\x81}V_forward_hooks\n}K\1Nssb.", "_forward_hooks"},
            {"cnumpy\ndtype\n(VU3\ntR.", "U3"}};
        for (const auto& [pickle, name] : pickles) {
            QVERIFY2(outcomeOfLoading(session, pickle).contains(name), name);
            QVERIFY(session.error && session.output.empty());
        }
        QCOMPARE(outcomeOf(session, "print(vars(pickle.loads(b'c__main__\\nLoud\\n)\\x81}Va\\nK\\x01sb.')))"),
                 "{'a': 1}\n");
        QVERIFY(outcomeOf(session, "torch.load('whole.pt')").contains("weights_only=False"));
        QVERIFY(outcomeOf(session, "torch.load('others.pt', weights_only=True)").contains("numpy"));
    }

    void whatCouldNotBeLoadedIsNotSavedOverAFile() {
        test::DialectSession session;
        prepare(session);
        session.run("class Restored:\n    def __setstate__(self, state): pass\n"
                    "import enum\nclass Row(set): pass\ndef Mode(): return enum.Enum('Lost', 'ON')\n"
                    "deep = wide = []\nfor _ in range(1100): deep = [deep]\nfor _ in range(50): wide = [wide, wide]");
        for (const std::string value :
             {"lambda: 1", "print", "iter([])", "Restored()", "Row()", "Mode().ON", "np", "deep", "wide"}) {
            QCOMPARE(session.show("torch.save([" + value + "], 'state.pt')"), "PicklingError");
        }
        QCOMPARE(session.folder().read("state.pt"), io::readFile(stored("state.pt")));
    }

    void sizesNestingAndRepeatsAreChecked() {
        test::DialectSession session;
        prepare(session);
        std::string doubled = ")";
        for (int level = 0; level < 60; ++level) {
            doubled += "2\x86";
        }
        QVERIFY(outcomeOfLoading(session, "}" + doubled + "Ns.").contains("100 million"));
        QVERIFY(outcomeOfLoading(session, ")" + std::string(100'000, '\x85') + ".").contains("1000 levels"));
        QVERIFY(outcomeOfLoading(session, "\x8E\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F.").contains("truncated"));
        QCOMPARE(outcomeOfLoading(session, "Nr\xFF\xFF\xFF\xFF."), "");

        const FilePath file = session.folder() / "view.pt";
        const char* load = "print(torch.load('view.pt'))";
        writeView(file, "I1\n(I2\nt(I0\nt");
        QCOMPARE(outcomeOf(session, load), "tensor([2., 2.])\n");
        for (const char* layout : {"I1\n(I2\nt(I1\nt", "I-1\n(I1\nt(I1\nt", "I0\n(I3\nt(I9223372036854775807\nt",
                                   "I0\n(I4294967296\nI4294967296\nt(I0\nI0\nt", "I1\n(I2\nt(I-1\nt", "I0\n(I2\nt(t"}) {
            writeView(file, layout);
            QCOMPARE(session.show(load), "UnpicklingError");
        }
        writeView(file, "I0\n(I2\nt(I1\nt", "1000000000000");
        QVERIFY(outcomeOf(session, load).contains("truncated"));
        writeView(file, "I0\n(I2\nt(I1\nt", "2", "cuda:99");
        QVERIFY(outcomeOf(session, load).contains("map_location"));
        for (const std::string place : {"'cpu'", "torch.device('cpu')", "{'cuda:99': 'cpu'}", "lambda s, _: s"}) {
            QCOMPARE(outcomeOf(session, "print(torch.load('view.pt', " + place + "))"), "tensor([1., 2.])\n");
        }
    }

    void anOptimiserTakesOlderStatesAndTheirSettings() {
        test::DialectSession session;
        prepare(session);
        QCOMPARE(outcomeOf(session, "saved = torch.load('checkpoints.pt')[0]['states']\n"
                                    "for state in saved[1]['state'].values():\n"
                                    "    state['step'], state['exp_avg'] = 3, state['exp_avg'].double()\n"
                                    "parts = trainer(0)\n"
                                    "for part, state in zip(parts, saved):\n"
                                    "    part.load_state_dict(state)\n"
                                    "print(train(*parts))"),
                 "2.626 0.01250\n");
        QCOMPARE(session.show("saved[1]['param_groups'][0]['amsgrad'] = True\nparts[1].load_state_dict(saved[1])\n"
                              "print(parts[1].param_groups[0]['amsgrad'])"),
                 "True\n");
    }

    void anImportNamesTensorsAsAStateDictDoes() {
        const io::FileContents state = io::readTensors(stored("state.pt"));
        QVERIFY(state.notices.empty());
        const io::FileContents whole = io::readTensors(stored("whole.pt"));
        QCOMPARE(whole.notices.size(), 1U);
        QCOMPARE(state.tensors.size(), 14U);
        for (const auto& [name, tensor] : state.tensors) {
            const auto same = std::ranges::find(whole.tensors, "net." + name, &io::NamedTensor::name);
            QVERIFY2(same != whole.tensors.end(), name.c_str());
            QCOMPARE(ops::toDoubles(same->tensor), ops::toDoubles(tensor));
        }
        const io::NamedTensor turned = io::readTensors(stored("early.pt")).tensors.at(13);
        QCOMPARE(turned.name, "views.1");
        QCOMPARE(ops::toDoubles(turned.tensor), (std::vector<double>{0, 3, 1, 4, 2, 5}));
    }

    void mutatedFilesLoadOrAreRefused() {
        test::DialectSession session;
        prepare(session);
        const auto restore = qScopeGuard([usual = memory::limit()] { memory::setLimit(usual); });
        memory::setLimit(memory::inUse() + 64'000'000);
        std::mt19937 random(1);
        int loaded = 0;
        int refused = 0;
        for (const std::string name :
             {"early.pt", "early-model.pt", "protocol-0.pkl", "protocol-2.pkl", "protocol-5.pkl"}) {
            const std::string seed = io::readFile(test::sourceFolder() / "tests/fuzz/seeds/pickle" / name);
            for (int round = -1; round < 400; ++round) {
                std::string bytes = seed;
                for (int edit = 0; edit <= round % 3 && round >= 0; ++edit) {
                    const std::size_t at = random() % bytes.size();
                    const char byte = random() % 2 == 0 ? seed[random() % seed.size()] : static_cast<char>(random());
                    const std::size_t erased = random() % 4 == 0 ? random() % 4 : 1;
                    bytes.replace(at, erased, 1, byte);
                }
                session.folder().write("mutant", bytes);
                session.interpreter.setGlobal("data", script::makeBytes(bytes));
                session.run(name.ends_with(".pt") ? "torch.load('mutant', weights_only=False)" : "pickle.loads(data)");
                QVERIFY2(round >= 0 || !session.error, session.error ? session.error->what() : "");
                QVERIFY(!session.error || session.error->className != "SystemError");
                ++(session.error ? refused : loaded);
            }
        }
        QVERIFY(loaded > 50 && refused > 50);
    }
};

TENSORDESK_TEST(TorchFilesTest)
#include "TorchFilesTest.moc"
