#pragma once

#include "engine/script/host/LineObserver.h"
#include "engine/views/trace/Naming.h"
#include "engine/views/trace/TracedLine.h"

namespace td {
class Workspace;
}

namespace td::trace {

// Remembers how the latest lines made their tensors. It listens while they run, so nothing is ever run twice.
// It needs no part in undo: a variable finds its line by its object, storage and version, which undo restores.
class Tracer final : public Counted, public script::LineObserver {
public:
    // Traces whatever the workspace runs from now on, in all that it later opens too.
    static void follow(Workspace& workspace);
    // Oldest first.
    static const std::deque<TracedLine>& linesOf(const Workspace& workspace);

    void beginLine(std::string_view code) override;
    void enter(const script::LinePiece& piece) override;
    void leave(const script::Value& value) override;
    void endLine(const std::vector<std::string>& assignedNames) override;
    void abandonLine() noexcept override;
    script::Value observeLayer(const script::Value& layer, const script::Arguments& arguments,
                               const std::function<script::Value()>& run) override;

private:
    struct OpenPiece {
        script::LinePiece piece;
        TracedStep step;
        std::vector<std::pair<std::string, script::Value>> parts; // the values of its own sub-expressions
        std::vector<NamedTensor> layerResults;
    };

    void observeApart(const std::function<void(LineObserver&)>& run) override;
    void keep(TracedLine line);
    TracedTensor tracedTensorOf(const NamedTensor& tensor);
    void collectRules();
    bool isStep(const OpenPiece& open, const script::Value& value) const;
    void addChangedOperands(OpenPiece& open);
    void addHiddenOperands(TracedStep& step, const OpenPiece& open);
    std::vector<NamedTensor> namesakesOf(const std::vector<const cells::Seen*>& reads, const OpenPiece& open);
    void nameResults();
    void keepWithinMemory();

    std::optional<cells::Recording> recording_;
    std::vector<OpenPiece> open_;
    std::size_t collectedRules_ = 0;
    std::size_t layerCalls_ = 0;
    TracedLine line_;
    bool missesRules_ = false; // line_ has called a function whose lines were heard apart
    std::deque<TracedLine> lines_;
    std::size_t smallBytes_ = 0;      // that lines_ hold
    std::size_t largePlaceCount_ = 0; // likewise
    std::uint64_t lineCount_ = 0;
    std::vector<std::string> recentHolders_; // the globals in which hidden operands were last found
};

} // namespace td::trace
