#include "engine/base/Memory.h"
#include "engine/base/Platform.h"
#include "engine/base/Processes.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/lessons/Marker.h"
#include "engine/lessons/StoredText.h"
#include "engine/lessons/classwork/AnswerJobs.h"
#include "engine/session/Failures.h"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <fstream>
#include <thread>

namespace td {
namespace {

// Fixed, so that marking again gives the same marks. No student copy holds the results for it.
constexpr std::uint32_t seedOfMarking = 7'340'033;
constexpr double secondsForTheLesson = 600;

// Writes the outcomes, and ends the process when a limit is passed. It has a thread of its own and asks the system, so
// it holds whatever the answer is doing.
class Invigilator {
public:
    explicit Invigilator(const FilePath& report) : report_(report, std::ios::binary) {}

    // `blame` is the outcome of passing a limit. Memory that is `shared` with earlier answers is blamed on nobody.
    void watch(MarkState blame, double seconds, std::size_t bytes, bool isShared) {
        const std::scoped_lock lock(mutex_);
        limits_ = {blame, seconds, platform::processorSeconds(), bytes, platform::residentBytes(), isShared};
    }

    void record(const nlohmann::json& line) {
        const std::scoped_lock lock(mutex_);
        limits_.reset();
        write(line);
    }

    static nlohmann::json lineOf(MarkState state, const std::string& feedback) {
        constexpr std::size_t mostBytes = 2000;
        return {{"state", static_cast<int>(state)}, {"feedback", shortened(feedback, mostBytes)}};
    }

private:
    struct Limits {
        MarkState blame;
        double seconds;
        double secondsBefore;
        std::size_t bytes;
        std::size_t bytesBefore;
        bool isShared;
        double secondsWaited = 0;
    };

    void write(const nlohmann::json& line) {
        report_ << line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << std::endl;
    }

    // Processor time, so that a busy computer costs no marks. Ticks catch an answer that sleeps; a computer that does
    // adds none.
    void patrol(const std::stop_token& stop) {
        constexpr std::chrono::duration<double> tick(0.01);
        constexpr double patience = 5;
        for (; !stop.stop_requested(); std::this_thread::sleep_for(tick)) {
            const std::scoped_lock lock(mutex_);
            if (!limits_) {
                continue;
            }
            limits_->secondsWaited += tick.count();
            if (platform::residentBytes() > limits_->bytesBefore + limits_->bytes) {
                if (!limits_->isShared) {
                    const std::string allowed = memory::describeBytes(static_cast<double>(limits_->bytes));
                    write(lineOf(limits_->blame,
                                 Text("the code needs more than {} of memory.", allowed).worded(keepPattern)));
                }
                platform::endAtOnce();
            }
            if (platform::processorSeconds() > limits_->secondsBefore + limits_->seconds ||
                limits_->secondsWaited > patience * limits_->seconds) {
                write(lineOf(limits_->blame, Text("the code does not end in the time allowed.").worded(keepPattern)));
                platform::endAtOnce();
            }
        }
    }

    std::ofstream report_;
    std::mutex mutex_;
    std::optional<Limits> limits_;
    std::jthread patrol_{[this](const std::stop_token& stop) { patrol(stop); }};
};

class AnswerWorker {
public:
    explicit AnswerWorker(const FilePath& file)
        : job_(nlohmann::json::parse(io::readFile(file))), invigilator_(FilePath(file.string() + ".out")),
          bytes_(job_.at("megabytes").get<std::size_t>() * 1'000'000) {}

    void work() {
        const std::optional<Error> fault = failureOf([&] {
            readLesson();
            for (const nlohmann::json& answer : job_.at("answers")) {
                // Taking an answer back is as good as undo is. Where it costs little, nothing at all is shared.
                constexpr double cheapSeconds = 0.02;
                if (!marker_ || secondsToPrepare_ < cheapSeconds) {
                    prepare();
                }
                if (!mark(answer)) {
                    return;
                }
            }
        });
        if (fault) {
            invigilator_.record(Invigilator::lineOf(MarkState::Unmarkable, storedFeedback({.error = fault})));
        }
    }

private:
    void readLesson() {
        data_.useFolder(job_.at("data").get<std::string>());
        data_.digits(); // read once, for all the sandboxes
        lesson_ = chosenLessons(readCourse(job_.at("lessons").get<std::string>(), job_.at("language")),
                                {job_.at("lesson").get<std::string>()})
                      .front();
        lesson_.folder = job_.at("files").get<std::string>();
    }

    void prepare() {
        const BlockPlace place = lesson_.placeOfTask(job_.at("task").get<std::string>()).value();
        const Dialect dialect = job_.at("torch").get<bool>() ? Dialect::Torch : Dialect::TensorFlow;
        invigilator_.watch(MarkState::Unmarkable, secondsForTheLesson, platform::physicalMemory() / 2, hasMarked_);
        memory::setLimit(platform::physicalMemory() / 2);
        const double start = platform::processorSeconds();
        marker_.emplace(lesson_, place, dialect, seedOfMarking, data_);
        marker_->wanted(Marker::trials - 1);
        const double ready = platform::processorSeconds();
        secondsToPrepare_ = ready - start;
        if (hasMarked_) {
            return;
        }
        if (const Verdict verdict = marker_->mark(lesson_.at(place).task.part("solution", dialect));
            !verdict.passed()) {
            throw verdict.error.value_or(Error("ValueError", Text("the solution fails: {}", verdict.difference)));
        }
        constexpr double timesTheSolution = 5;
        seconds_ = job_.at("seconds").get<double>() + timesTheSolution * (platform::processorSeconds() - ready);
        invigilator_.record("ready");
    }

    // False if the process is no longer fit for another.
    bool mark(const nlohmann::json& answer) {
        invigilator_.watch(MarkState::OverLimit, seconds_, bytes_, std::exchange(hasMarked_, true));
        memory::setLimit(memory::inUse() + bytes_);
        Verdict verdict;
        const CodeLanguage language = answer.at("csharp").get<bool>() ? CodeLanguage::CSharp : CodeLanguage::Python;
        const std::optional<Error> failure = failureOf([&] { verdict = marker_->mark(answer.at("code"), language); });
        if (failure) {
            verdict.error = failure;
        }
        const bool isOutOfMemory = verdict.error && verdict.error->className == "MemoryError";
        invigilator_.record(Invigilator::lineOf(verdict.passed() ? MarkState::Right
                                                : isOutOfMemory  ? MarkState::OverLimit
                                                                 : MarkState::Wrong,
                                                storedFeedback(verdict)));
        return !failure && !isOutOfMemory;
    }

    const nlohmann::json job_;
    Invigilator invigilator_;
    std::size_t bytes_;
    double seconds_ = 0;
    double secondsToPrepare_ = 0;
    bool hasMarked_ = false;
    DataSource data_;
    Lesson lesson_;
    std::optional<Marker> marker_;
};

} // namespace

void serveAnswerJob(const FilePath& job) {
    static char oneThread[] = "TENSORDESK_THREADS=1"; // there is a process for each processor
    putenv(oneThread);
    AnswerWorker worker(job);
    worker.work();
    platform::endAtOnce(); // before what an answer has left behind can run
}

} // namespace td
