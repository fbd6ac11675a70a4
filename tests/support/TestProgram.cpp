#include "tests/support/TestProgram.h"

#include "engine/base/Platform.h"

#include <QTemporaryDir>

#include <cstdio>
#include <map>

namespace td::test {
namespace {

struct Program {
    std::map<QString, SuiteFactory> suites;
    ApplicationFactory application = [](int& argc, char** argv) {
        return std::make_unique<QCoreApplication>(argc, argv);
    };
};

Program& program() {
    static Program instance;
    return instance;
}

} // namespace

bool addSuite(const char* name, SuiteFactory factory) {
    return program().suites.emplace(name, factory).second;
}

bool useApplication(ApplicationFactory factory) {
    program().application = factory;
    return true;
}

FilePath sourceFolder() {
    return absolute(FilePath(TENSORDESK_SOURCE_DIR)); // which gives it a drive under Wine
}

std::optional<Error> errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

} // namespace td::test

static int runSuites(int argc, char** argv) {
    const auto& program = td::test::program();
    if (argc == 2 && std::string_view(argv[1]) == "--suites") {
        for (const auto& suite : program.suites) {
            std::puts(qUtf8Printable(suite.first));
        }
        return 0;
    }

    // Tests need no display, and leave the user's own settings alone, and those of tests that run beside them.
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_CONFIG_DIRS", "XDG_DATA_HOME", "XDG_STATE_HOME",
                               "XDG_RUNTIME_DIR", "APPDATA", "LOCALAPPDATA", "PROGRAMDATA"}) {
        qputenv(folder, home.path().toUtf8());
    }
    qunsetenv("TENSORDESK_HOME");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TENSORDESK_TEST_PLATFORM", "offscreen").toUtf8());

    const auto application = program.application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QString chosen = arguments.size() > 1 && program.suites.contains(arguments[1]) ? arguments.takeAt(1) : "";
    // After an abort, Qt 6.4's crash handler raises the signal again and again instead of exiting.
    arguments.append("-nocrashhandler");
    int failures = 0;
    for (const auto& [name, factory] : program.suites) {
        if (chosen.isEmpty() || chosen == name) {
            failures += QTest::qExec(factory().get(), arguments);
        }
    }
    return failures == 0 && !program.suites.empty() ? 0 : 1;
}

int main(int argc, char** argv) {
    return td::platform::leave(runSuites(argc, argv));
}
