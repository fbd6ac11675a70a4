#pragma once

#include "engine/script/host/LineObserver.h"
#include "engine/script/host/Probe.h"
#include "engine/views/model/ModelQuestions.h"
#include "engine/views/model/OpenModel.h"
#include "engine/views/trace/TracedLine.h"

#include <set>

namespace td::models {

// Runs a model once, and hears its steps: each innermost layer, and each expression of the learner's that makes a new
// tensor from an earlier step's.
class StepRecorder final : private script::Probe, private script::LineObserver {
public:
    // What is kept of the step that the query names.
    struct Chosen {
        script::Value layer; // None for an expression
        script::Value arguments;
        script::Value keywords;
        std::vector<trace::NamedTensor> weights;
        std::vector<trace::NamedTensor> outputs; // copies, since a later step may work in place
        OutputReading reading;
        trace::TracedLine line; // for Detail::Made
    };

    StepRecorder(const OpenModel& model, int chosenStep, Detail detail);

    // Calls the adapter's `run` with one of _model_inputs.py's samples. Detail::Made ends at the chosen step.
    // Fills in the steps, isCut and the error.
    void record(const script::Value& sample, Pass& pass);

    std::optional<Chosen> chosen;

private:
    using Tensors = std::vector<trace::NamedTensor>;
    struct Piece {
        script::LinePiece piece;
        const script::Program* program;
        std::size_t firstInnerStep;
        Tensors operands;
        Tensors weights;
        std::vector<trace::TracedTensor> seen; // the operands, before the piece could change them
    };
    struct Origin {
        Tensor tensor; // held, so that no other comes to have its address
        int step;
        std::uint64_t version;
    };

    script::Flow execute(const script::Statement& statement, script::Frame& frame) override;
    void failing(const script::Frame& /*frame*/, const SourcePlace& /*place*/) override {}

    void observeApart(const std::function<void(LineObserver&)>& run) override { run(*this); }
    void beginLine(std::string_view /*code*/) override { lineStarts_.push_back(open_.size()); }
    void enter(const script::LinePiece& piece) override;
    void leave(const script::Value& value) override;
    void endLine(const std::vector<std::string>& /*assignedNames*/) override { lineStarts_.pop_back(); }
    void abandonLine() noexcept override;
    script::Value observeLayer(const script::Value& layer, const script::Arguments& arguments,
                               const std::function<script::Value()>& run) override;

    script::Value hearLayer(const script::Value& layer, const script::Value& arguments, const script::Value& keywords,
                            const std::function<script::Value()>& run);
    Step stepOfLayer(const script::Value& layer, const Tensors& operands) const;
    Step stepOfPiece(const Piece& open) const;
    SourcePlace innermostPlace() const;
    std::vector<int> stepsThatMade(const Tensors& tensors) const;
    bool isNew(const trace::NamedTensor& result) const;
    void noteFailure(Step step, const Tensors& operands);
    void add(Step step, const Tensors& results, Chosen facts, std::vector<trace::TracedTensor> seen);
    // If the next step is to be explained, records cell rules from here on, and returns the operands as they are now.
    std::vector<trace::TracedTensor> startRules(const Tensors& operands);

    const OpenModel& model_;
    const int chosenStep_;
    const Detail detail_;
    std::map<const script::Object*, std::string> layerNames_;
    std::map<const Storage*, trace::NamedTensor> weights_;
    std::map<const TensorBody*, Origin> origins_;
    std::map<const Storage*, int> latestWriters_;
    std::set<const script::Object*> calledLayers_;
    std::vector<Step> steps_;
    std::optional<Step> failure_;
    std::vector<Piece> open_;
    std::vector<std::size_t> lineStarts_; // into open_
    bool isMuted_ = false;                // inside a layer that is one step
    bool isCut_ = false;
    SourcePlace enclosingPlace_;    // of the innermost layer that has been opened
    std::size_t piecesOutside_ = 0; // how many were open when that was called
    std::optional<cells::Recording> rules_;
};

} // namespace td::models
