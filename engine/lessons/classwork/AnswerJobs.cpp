#include "engine/lessons/classwork/AnswerJobs.h"

#include "engine/base/Platform.h"
#include "engine/base/Processes.h"
#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/lessons/StoredText.h"
#include "engine/lessons/classwork/StudentCopy.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <list>
#include <random>
#include <thread>

namespace td {
namespace {

struct MarkingFolder {
    MarkingFolder() {
        std::error_code failure;
        std::random_device dice;
        path = FilePath(std::filesystem::temp_directory_path(failure)) /
               fmt::format("tensordesk-marking-{:x}{:x}", dice(), dice());
        io::createFolder(path);
        std::filesystem::permissions(path, std::filesystem::perms::owner_all, failure);
    }
    ~MarkingFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    FilePath path;
};

struct RunningJob {
    RunningJob(AnswerJob& job, const FilePath& file)
        : job(job), report(file.string() + ".out"),
          process(platform::programFile("tensordesk-cli"), {answerWorkerCommand, file.string()}) {}

    AnswerJob& job;
    FilePath report;
    platform::ChildProcess process;
};

// The answers that have no outcome yet.
void writeJob(const FilePath& file, const AnswerJob& job, const MarkingSetup& setup, const FilePath& studentFiles) {
    const HandedAnswer& first = job.answers.front();
    nlohmann::json written{{"lessons", setup.lessons.string()},
                           {"files", studentFiles.string()},
                           {"data", setup.data.string()},
                           {"seconds", setup.seconds},
                           {"megabytes", setup.megabytes},
                           {"language", job.language},
                           {"lesson", first.lesson},
                           {"task", first.task},
                           {"torch", first.dialect == Dialect::Torch}};
    for (std::size_t index = job.outcomes.size(); index < job.answers.size(); ++index) {
        const HandedAnswer& answer = job.answers[index];
        written["answers"].push_back({{"code", answer.text}, {"csharp", answer.language == CodeLanguage::CSharp}});
    }
    io::writeFileAtomically(file, written.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

// Adds at least one outcome. A process that died is blamed on an answer only if that was its first, since an earlier
// one may have left it ill.
void takeOutcomes(RunningJob& ended) {
    AnswerJob& job = ended.job;
    const std::size_t before = job.outcomes.size();
    std::error_code ignored;
    const std::string report = exists(ended.report, ignored) ? io::readFile(ended.report) : "";
    bool wasReady = false;
    for (const std::string_view line : wordsOf(report, "\r\n")) {
        const nlohmann::json outcome = nlohmann::json::parse(line, nullptr, false);
        wasReady |= outcome == "ready";
        if (outcome.is_object()) {
            job.outcomes.push_back({static_cast<MarkState>(outcome.at("state").get<int>()), outcome.at("feedback")});
        }
    }
    if (job.outcomes.size() == before) {
        job.outcomes.push_back(
            wasReady ? AnswerOutcome{MarkState::OverLimit,
                                     Text("the answer crashed the program that ran it.").worded(keepPattern)}
                     : AnswerOutcome{MarkState::Unmarkable,
                                     Text("the program that runs the answers failed.").worded(keepPattern)});
    }
    if (const AnswerOutcome last = job.outcomes.back(); last.state == MarkState::Unmarkable) {
        job.outcomes.resize(job.answers.size(), last);
    }
}

} // namespace

void runAnswerJobs(std::vector<AnswerJob>& jobs, const MarkingSetup& setup, const std::vector<std::string>& ids,
                   const MarkingProgress& progress) {
    const MarkingFolder scratch;
    copyStudentFiles(studentFilesOf(setup.lessons, ids), setup.lessons, scratch.path / "files");
    const std::size_t fitting = platform::physicalMemory() / (setup.megabytes * 4'000'000);
    const std::size_t width = std::clamp<std::size_t>(fitting, 1, std::max(platform::usableCores(), 1));
    std::deque<AnswerJob*> waiting;
    std::size_t all = 0;
    for (AnswerJob& job : jobs) {
        waiting.push_back(&job);
        all += job.answers.size();
    }
    std::size_t done = 0;
    std::list<RunningJob> running;
    for (int started = 0; !waiting.empty() || !running.empty();) {
        throwIfStopped();
        for (; running.size() < width && !waiting.empty(); waiting.pop_front()) {
            const FilePath file = scratch.path / std::to_string(++started);
            writeJob(file, *waiting.front(), setup, scratch.path / "files");
            running.emplace_back(*waiting.front(), file);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
        running.remove_if([&](RunningJob& one) {
            if (!one.process.hasEnded()) {
                return false;
            }
            const std::size_t before = one.job.outcomes.size();
            takeOutcomes(one);
            done += one.job.outcomes.size() - before;
            if (one.job.outcomes.size() < one.job.answers.size()) {
                waiting.push_front(&one.job);
            }
            if (progress) {
                progress(done, all);
            }
            return true;
        });
    }
}

} // namespace td
