#pragma once

#include "engine/views/inspect/Statistics.h"
#include "engine/views/inspect/Tile.h"
#include "widgets/controls/Page.h"
#include "widgets/link/WorkspaceLink.h"

namespace td {

// Whether the variable is a tensor of numbers, unlike a list, a model or a tensor of strings.
inline bool hasNumberCells(const VariableSummary& variable) {
    return variable.isTensor() && std::any_of(std::begin(allDTypes), std::end(allDTypes),
                                              [&](const DTypeFacts& facts) { return variable.dtype == facts.name; });
}

// For the name of an exported file: "parts_0" for parts[0].
inline QString fileStemOf(const VariableSummary& variable) {
    QString stem = QString::fromStdString(variable.name);
    for (QChar& letter : stem) {
        letter = letter.isLetterOrNumber() ? letter : '_';
    }
    return variable.name.ends_with(']') ? stem.chopped(1) : stem;
}

// One way in which the Tensors page shows a variable.
class TensorView : public QWidget {
    Q_OBJECT

public:
    explicit TensorView(WorkspaceLink& link) : link_(link) {}

    // Its own controls, if any, which the page puts in a row above it and then owns. Asked for once.
    virtual QWidget* options() { return nullptr; }

    // Whether the row of shape, dtype and statistics stands below it.
    virtual bool wantsFacts() const { return true; }

    // Whether it can spare the room for the form above it.
    virtual bool wantsForm() const { return true; }

    // The shape whose axes the learner chooses from; none for a view of the whole.
    virtual std::vector<std::int64_t> shapeToSlice(const VariableSummary& variable) const { return variable.shape; }

    // Called while the view is the one shown, whenever the variable, its value or the plane changes.
    // The variable's name may be an expression, such as "pair[0]".
    virtual void display(const VariableSummary& variable, const inspect::Plane& plane) = 0;

    // Empties it, since what it shows is of another variable or value, and the right answer may be slow or never come.
    virtual void forget() {}

    // Arrives after display, as it takes longer.
    virtual void setStatistics(const inspect::Statistics& /*statistics*/) {}

    virtual std::vector<Exportable> exportables() { return {}; }

    // In a narrow panel of another page, which has no form and shows nothing but the variable that it names.
    bool standsBeside = false;

signals:
    void optionsChanged();
    void failed(const td::Error& error);

protected:
    WorkspaceLink& link() const { return link_; }

    template <class Question, class Answer>
    void ask(Question question, Answer answer) {
        link_.ask(this, "view", std::move(question), std::move(answer), [this](const Error& error) {
            error.className == "KeyboardInterrupt" ? void() : forget();
            emit failed(error);
        });
    }

private:
    WorkspaceLink& link_;
};

} // namespace td
