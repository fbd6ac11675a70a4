#pragma once

#include <QStringList>

namespace td {

// What the command line asks for. An option that was not given is empty.
struct CommandLine {
    bool wantsHelp = false;
    bool wantsVersion = false;
    QString file;
    QString page;
    QString lesson;
    QString dataFolder;
    QString language;
    QString theme;
    QString screenshot;
};

// `arguments` begin with the program's name. Throws an Error for wrong usage. It needs no display.
CommandLine parseCommandLine(const QStringList& arguments);

const char* commandLineHelp();

} // namespace td
