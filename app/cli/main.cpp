#include "app/cli/Commands.h"
#include "app/cli/FileCommands.h"
#include "app/cli/Interrupts.h"
#include "engine/base/ErrorWording.h"
#include "engine/base/Platform.h"
#include "engine/lessons/classwork/AnswerJobs.h"
#include "engine/session/Failures.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <cstdio>

namespace td::cli {
namespace {

constexpr int exitBadInput = 1;
constexpr int exitWrongUsage = 2;

void addDataOption(CLI::App& command, std::string& folder) {
    command
        .add_option("--data", folder,
                    "A folder of MNIST, CIFAR or another set of images, instead of the built-in sample")
        ->type_name("DIR");
}

void addRunCommand(CLI::App& app) {
    const auto options = std::make_shared<RunOptions>();
    CLI::App& command = *app.add_subcommand("run", "Run a PyTorch, TensorFlow or NumPy script or notebook");
    command.add_option("FILE", options->file, "A .py or .cs script, or an .ipynb or .md notebook")
        ->required()
        ->type_name("");
    command.add_option("--output", options->output, "Write the notebook there, with its outputs")
        ->type_name("OUT.ipynb");
    command.add_option("--device", options->device, "PyTorch's default device")->check(CLI::IsMember({"cpu", "cuda"}));
    addDataOption(command, options->data);
    command.callback([options] { runScript(*options); });
}

void addExperimentCommand(CLI::App& app) {
    const auto options = std::make_shared<ExperimentOptions>();
    CLI::App& command = *app.add_subcommand("experiment", "Run an experiment; the last line is its result as JSON");
    command.add_option("NAME", options->name, "The experiment")->required()->type_name("");
    addDataOption(command, options->data);
    command.add_option("--set", options->settings, "Change a setting; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->check([](const std::string& setting) -> std::string {
            return setting.find('=') == std::string::npos ? "'" + setting + "' should have the form KEY=VALUE" : "";
        });
    command.add_option("--dialect", options->dialect, "The framework whose script runs")
        ->check(CLI::IsMember({"torch", "tf", "csharp"}));
    command.add_option("--export", options->exportFolder, "Also write the script and its data here")->type_name("DIR");
    command.footer(describeExperiments);
    command.callback([options] { runExperiment(*options); });
}

void addCheckLessonsCommand(CLI::App& app) {
    const auto options = std::make_shared<LessonOptions>();
    CLI::App& command = *app.add_subcommand("check-lessons", "Run every step, question and exercise of some lessons");
    command.add_option("DIR", options->folder, "A folder of lessons, instead of the built-in ones")->type_name("");
    addDataOption(command, options->data);
    command.add_option("--scripts", options->scriptsFolder, "Only write their code here, for the real frameworks")
        ->type_name("DIR");
    command.callback([options] { checkLessons(*options); });
}

void addClassCommands(CLI::App& app) {
    const auto options = std::make_shared<ClassOptions>();
    CLI::App& copy = *app.add_subcommand("student-copy", "Copy a folder of lessons, with the solutions withheld");
    CLI::App& mark = *app.add_subcommand("mark", "Mark a folder of hand-ins, and write the scores as a table");
    for (CLI::App* command : {&copy, &mark}) {
        command->add_option("LESSONS", options->lessons, "The teacher's folder of lessons, or the word built-in")
            ->required()
            ->type_name("");
        command->add_option("--only", options->only, "Take this lesson alone; may be repeated")
            ->type_name("ID")
            ->allow_extra_args(false);
    }
    copy.add_option("OUT", options->output, "A new folder")->required()->type_name("");
    copy.callback([options] { makeStudentCopy(*options); });

    mark.add_option("HANDINS", options->handIns, "The folder of hand-ins")->required()->type_name("");
    mark.add_option("OUT", options->output, "The .csv file to write")->required()->type_name("");
    mark.add_option("--seconds", options->seconds, "An answer's time, besides five times the solution's")
        ->check(CLI::Range(0.1, 3600.0))
        ->capture_default_str();
    mark.add_option("--memory", options->megabytes, "An answer's memory in MB")
        ->check(CLI::Range(50, 1'000'000))
        ->capture_default_str();
    addDataOption(mark, options->data);
    mark.callback([options] { markHandIns(*options); });

    const auto job = std::make_shared<std::string>();
    CLI::App& worker = *app.add_subcommand(answerWorkerCommand)->group("");
    worker.add_option("JOB", *job)->required();
    worker.callback([job] { serveAnswerJob(*job); });
}

void addDoctorCommand(CLI::App& app) {
    const auto data = std::make_shared<std::string>();
    CLI::App& command = *app.add_subcommand("doctor", "Check this machine: processor, GPU, data and a short training");
    addDataOption(command, *data);
    command.callback([data] { runDoctor(*data); });
}

} // namespace
namespace {

// What a script gave to sys.exit, unless that was a message.
std::optional<int> statusChosenBy(const Error& error) {
    const std::string_view given = error.what();
    int status = 0;
    const char* end = given.data() + given.size();
    const bool isStatus = std::from_chars(given.data(), end, status).ptr == end;
    return error.className == "SystemExit" && isStatus ? std::optional(status) : std::nullopt;
}

} // namespace
} // namespace td::cli

int main(int argc, char** argv) {
    td::platform::prepareTerminal();
    const std::vector<std::string> arguments = td::platform::programArguments(argc, argv);
    CLI::App app("TensorDesk's scripts and experiments, without the window.", "tensordesk-cli");
    app.set_version_flag("--version", "TensorDesk " TENSORDESK_VERSION);
    app.require_subcommand(1);
    app.allow_windows_style_options(false); // or //server/share/a.py would be an option
    td::cli::addRunCommand(app);
    td::cli::addExperimentCommand(app);
    td::cli::addFileCommands(app);
    td::cli::addCheckLessonsCommand(app);
    td::cli::addClassCommands(app);
    td::cli::addDoctorCommand(app);

    int status = 0;
    const auto error = td::failureOf([&] {
        try {
            app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend() - 1)); // it wants them backwards
        } catch (const CLI::ParseError& usage) {
            status = app.exit(usage) == 0 ? 0 : td::cli::exitWrongUsage;
        }
    });
    const bool outputWasLost = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
    if (const auto chosen = error ? td::cli::statusChosenBy(*error) : std::nullopt; chosen && !outputWasLost) {
        status = *chosen;
    } else if (error || outputWasLost) {
        const std::string words = error ? td::wordError(*error) : "OSError: cannot write to standard output.";
        std::fwrite(words.data(), 1, words.size(), stderr);
        std::fputc('\n', stderr);
        status = td::cli::exitBadInput;
    }
    return td::platform::leave(td::cli::wasInterrupted() ? td::cli::exitInterrupted : status);
}
