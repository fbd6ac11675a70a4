#pragma once

#include "engine/views/inspect/MemoryMap.h"
#include "widgets/tensors/TensorView.h"

class QLabel;
class QLineEdit;
class QScrollBar;

namespace td {

class BitsPicture;
class StorageStrip;

// The flat storage under a tensor: where its elements lie, who shares them, and the bits of the selected one.
class MemoryView : public TensorView {
    Q_OBJECT

public:
    explicit MemoryView(WorkspaceLink& link);

    bool wantsFacts() const override { return false; }
    std::vector<std::int64_t> shapeToSlice(const VariableSummary& /*variable*/) const override { return {}; }
    void display(const VariableSummary& variable, const inspect::Plane& plane) override;
    void forget() override;
    std::vector<Exportable> exportables() override;

private:
    QLayout* makeElementRow();
    void refresh();
    void present(const inspect::MemoryMap& map);
    void describeLayout();
    void describeSelection();

    void selectPosition(std::int64_t position);
    void selectElement(const inspect::Indices& indices);
    void selectTypedElement();
    void stepElement(int direction);
    void scrollTo(std::int64_t first);
    // A scroll bar counts in ints, so in a vast storage each of its steps is several cells.
    std::int64_t cellsPerScrollStep() const { return map_.storageCells / 1'000'000'000 + 1; }

    QWidget* content_;
    QLabel* layoutLine_;
    QLabel* sharingLine_;
    StorageStrip* strip_;
    QScrollBar* scrollBar_;
    QLineEdit* indexField_;
    QLabel* formula_;
    BitsPicture* bits_;

    VariableSummary variable_;
    inspect::MemoryMap map_;
    std::int64_t first_ = 0;
    std::optional<std::int64_t> selected_;    // absent until the first answer about a variable
    std::optional<inspect::Indices> element_; // which of the tensor's elements is selected, if one is
};

} // namespace td
