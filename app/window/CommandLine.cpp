#include "app/window/CommandLine.h"

#include "app/window/PageStack.h"
#include "widgets/controls/Wording.h"

#include <QCommandLineParser>
#include <filesystem>

namespace td {
namespace {

Error usageError(Text message) {
    return {"ValueError", std::move(message)};
}

// With `choices`, the value must be one of them.
QString optionValue(const QCommandLineParser& parser, const char* name, const QStringList& choices = {}) {
    QString value = parser.value(name);
    if (parser.isSet(name) && !choices.isEmpty() && !choices.contains(value)) {
        throw usageError(
            Text("--{} takes one of {}, not “{}”.", name, choices.join(", ").toStdString(), value.toStdString()));
    }
    if (parser.isSet(name) && value.isEmpty()) {
        throw usageError(Text("--{} needs a value.", name));
    }
    return value;
}

} // namespace

CommandLine parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    parser.addOption(QCommandLineOption("version"));
    for (const char* name : {"page", "lesson", "data", "lang", "theme", "screenshot"}) {
        parser.addOption({name, {}, "value"});
    }
    if (!parser.parse(arguments)) {
        throw usageError(Text::verbatim(parser.errorText().toStdString()));
    }
    if (parser.positionalArguments().size() > 1) {
        throw usageError("Only one file can be opened.");
    }
    std::error_code ignored;
    if (std::filesystem::equivalent(toPath(parser.positionalArguments().value(0)), toPath(parser.value("screenshot")),
                                    ignored)) {
        throw usageError("--screenshot would replace the file that is opened.");
    }
    return {.wantsHelp = parser.isSet("help"),
            .wantsVersion = parser.isSet("version"),
            .file = parser.positionalArguments().value(0),
            .page = optionValue(parser, "page", PageStack::names()),
            .lesson = optionValue(parser, "lesson"),
            .dataFolder = optionValue(parser, "data"),
            .language = optionValue(parser, "lang", {"en", "zh_CN"}),
            .theme = optionValue(parser, "theme", {"light", "dark"}),
            .screenshot = optionValue(parser, "screenshot")};
}

const char* commandLineHelp() {
    return R"(Usage: tensordesk [FILE] [OPTIONS]

A workbench for learning tensors, with PyTorch and TensorFlow code.

  FILE                   a .tdw workspace, or an .ipynb, .py, .cs or .md file for the Notebook page
  --page NAME            lessons, notebook, tensors, distributions, model or train
  --lesson ID            open a lesson, by its id or its number
  --data DIR             a folder with a data set: IDX files, mnist.npz or CSV
  --lang LANGUAGE        en or zh_CN, for this run
  --theme THEME          light or dark, for this run
  --screenshot FILE.png  save the window once it is drawn, then exit
  -h, --help             show this text
  --version              show the version

Exit status: 0; 1 for bad input; 2 for wrong usage.
)";
}

} // namespace td
