#pragma once

#include <QString>

// The latest actions, which are printed when a test fails or the program crashes.
namespace td::test::trail {

// Forgets what was noted, and from now on prints the trail on a fatal signal.
void start();
// With TENSORDESK_STRESS_LOG set, it also prints the action at once.
void note(const QString& action);
void print();

} // namespace td::test::trail
