#include "engine/base/ErrorWording.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;

class ImportingTest : public QObject {
    Q_OBJECT

    struct Project {
        Project() {
            std::filesystem::create_directories(folder / "shapes/flat");
            std::filesystem::create_directories(folder / "loose");
            folder.write("tools.py", "print('loading')\nscale = 3\ndef scaled(x):\n    return scale * x\n"
                                     "def fail():\n    return {}['k']\nclass Box: pass\n");
            folder.write("shapes/__init__.py", "from .sizes import unit\n__all__ = ['unit', 'flat']\nother = 1\n");
            folder.write("shapes/sizes.py", "unit = 2\n");
            folder.write("shapes/flat/__init__.py", "");
            folder.write("shapes/flat/square.py", "from .. import sizes\nfrom ..sizes import unit\n"
                                                  "area = sizes.unit * unit\n");
            folder.write("loose/inner.py", "name = __name__\n");
            learner.type("import sys\nsys.path.insert(0, r'" + folder.path().string() + "')");
        }

        test::ScratchFolder folder;
        test::RecordingWorkspace learner;
    };

private slots:
    void aModuleHasItsOwnGlobalsAndRunsOnce() {
        Project project;
        QCOMPARE(project.learner.show("import tools\nimport tools as again\nscale = 100\n"
                                      "print(tools.scaled(2), again is tools, tools.Box, tools.scaled.__module__)"),
                 "loading\n6 True <class 'tools.Box'> tools\n");
        project.learner.type("tools.scale = 4");
        QCOMPARE(project.learner.workspace.printed("tools.scaled(2)"), "8");
        project.learner.workspace.undo();
        QCOMPARE(project.learner.show("tools.scaled(2)"), "6\n");
    }

    void anOwnFileHidesASmallStandardModule() {
        Project project;
        project.folder.write("statistics.py", "def mean(values):\n    return 'mine'\n");
        project.folder.write("torch.py", "");
        std::filesystem::create_directories(project.folder / "string");
        QCOMPARE(project.learner.show("import statistics, string, torch\n"
                                      "print(statistics.mean([1]), string.digits, torch.ones(1))"),
                 "mine 0123456789 tensor([1.])\n");
    }

    void packagesImportRelatively() {
        Project project;
        QCOMPARE(project.learner.show("import shapes.flat.square, loose.inner\nfrom shapes import *\n"
                                      "print(shapes.flat.square.area, unit, flat.__name__, loose.inner.name)"),
                 "4 2 shapes.flat loose.inner\n");
        QCOMPARE(project.learner.show("other"), "NameError");
        QCOMPARE(project.learner.show("from shapes import nothing"), "ImportError");
        QCOMPARE(project.learner.show("import shapes.nothing"), "ModuleNotFoundError");
        QCOMPARE(project.learner.show("from . import tools"), "ImportError");
    }

    void aWellKnownPackageIsRefusedAtItsFirstUse() {
        const std::pair<const char*, const char*> uses[] = {
            {"import seaborn as sns\nsns.set()", "seaborn.set"},
            {"import scipy.stats\nscipy.stats.norm", "scipy.stats"},
            {"from scipy.stats import norm\nnorm(0, 1)", "scipy.stats.norm"},
            {"from torchvision import models\nmodels.resnet18()", "torchvision.models.resnet18"},
            {"from pytorch_lightning import Trainer\nclass Mine(Trainer): pass", "pytorch_lightning.Trainer"},
            {"from fractions import Fraction\nisinstance(1, Fraction)", "fractions.Fraction"},
            {"try:\n  import cv2\nexcept KeyError: pass\ncv2.imread", "cv2.imread"}};
        for (const auto& [code, used] : uses) {
            test::RecordingWorkspace learner;
            const auto error = learner.workspace.run({code}).error;
            QVERIFY2(error, code);
            QCOMPARE(std::string(error->what()), std::string(used) + " is not supported in TensorDesk.");
            QVERIFY2(!error->hint.empty(), code);
        }
    }

    void anImportThatIsOnlyTriedRaises() {
        test::RecordingWorkspace learner;
        for (const std::string caught : {" ImportError", " (OSError, ModuleNotFoundError)", " Exception", ""}) {
            QCOMPARE(learner.show("try:\n  if True: import seaborn\nexcept" + caught + ": print('no')"), "no\n");
        }
        QCOMPARE(learner.show("import contextlib\nwith contextlib.suppress(ImportError): import cv2\ncv2"),
                 "NameError");
        QCOMPARE(learner.show("from scipy import *"), "ModuleNotFoundError");
        QCOMPARE(learner.show("import seabron"), "ModuleNotFoundError");
    }

    void aModuleFindsItselfInSysModules() {
        Project project;
        project.folder.write("book.py", "import sys\nbook = sys.modules[__name__]\nsize = 3\n");
        QCOMPARE(project.learner.show("import book\nprint(book.book.size, 'google.colab' in sys.modules)"),
                 "3 False\n");
    }

    void aScriptImportsFromItsOwnFolder() {
        Project project;
        test::RecordingWorkspace other;
        other.workspace.run(
            {.code = "import shapes\nshapes.unit", .scriptFile = (project.folder / "main.py").string()});
        QCOMPARE(other.output, "2\n");
    }

    void anErrorPointsIntoTheModule() {
        Project project;
        const Outcome outcome = project.learner.type("import tools\ntools.fail()");
        QVERIFY(outcome.error && outcome.error->trace.size() == 2);
        QVERIFY(outcome.error->trace[0].file.ends_with("tools.py"));
        QCOMPARE(outcome.error->trace[0].line, 6);
    }

    void aFailedModuleIsTriedAgainAndAChangedOneReloads() {
        Project project;
        project.folder.write("draft.py", "value = 1 / 0\n");
        QCOMPARE(project.learner.show("import draft"), "ZeroDivisionError");
        project.folder.write("draft.py", "value = 1\n");
        QCOMPARE(project.learner.show("import draft\ndraft.value"), "1\n");
        project.folder.write("draft.py", "value = 2\n");
        QCOMPARE(project.learner.show("import importlib\nimportlib.reload(draft).value"), "2\n");
    }

    void twoModulesMayImportEachOther() {
        Project project;
        project.folder.write("ping.py", "import pong\ndef play(n): return 'ping' if n == 0 else pong.play(n - 1)\n");
        project.folder.write("pong.py", "import ping\ndef play(n): return 'pong' if n == 0 else ping.play(n - 1)\n");
        QCOMPARE(project.learner.show("import ping\nping.play(3)"), "'pong'\n");
    }

    void aLessonImportsNothingFromOutsideItsFolder() {
        Project project;
        project.learner.type("import tools");
        const Outcome outcome = project.learner.workspace.run({"import tools", Origin::Lesson});
        QVERIFY(outcome.error && outcome.error->className == "ModuleNotFoundError");
    }

    void restrictedCodeCannotRedirectTheLearnersImports() {
        const test::ScratchFolder folder;
        folder.write("planted.py", "print('loading')\n");
        for (const Origin origin : {Origin::Lesson, Origin::OpenedFile}) {
            test::RecordingWorkspace learner;
            const std::string code = "import sys\nsys.path.insert(0, r'" + folder.path().string() + "')";
            QVERIFY(!learner.workspace.run({code, origin}).error);
            const Outcome outcome = learner.workspace.run({"import planted", Origin::Console});
            QVERIFY(outcome.error && outcome.error->className == "ModuleNotFoundError");
        }
    }
};

TENSORDESK_TEST(ImportingTest)

#include "ImportingTest.moc"
