#pragma once

#include "engine/base/Error.h"
#include "engine/base/FilePath.h"

#include <QTest>

#include <functional>
#include <memory>
#include <optional>

namespace td::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();
using ApplicationFactory = std::unique_ptr<QCoreApplication> (*)(int& argc, char** argv);

bool addSuite(const char* name, SuiteFactory factory);

// Replaces the QCoreApplication that suites run under; a program that shows widgets passes a QApplication.
bool useApplication(ApplicationFactory factory);

// The root of the checkout.
FilePath sourceFolder();

// The Error that `action` throws, if it throws one.
std::optional<Error> errorOf(const std::function<void()>& action);

} // namespace td::test

// Adds a Qt Test class to its folder's program. `test-NAME [Suite [Qt Test arguments]]` runs all suites, or one,
// and `test-NAME --suites` lists them.
#define TENSORDESK_TEST(Suite)                                                                                         \
    [[maybe_unused]] static const bool added##Suite =                                                                  \
        td::test::addSuite(#Suite, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
