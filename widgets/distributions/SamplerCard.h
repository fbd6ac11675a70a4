#pragma once

#include "engine/views/distributions/Comparison.h"
#include "widgets/controls/Controls.h"

class QComboBox;

namespace td {

class CodeView;
class NumberField;

// One side of the comparison: its sampler, its statistics and its code, around room for its plots.
class SamplerCard : public Card {
    Q_OBJECT

public:
    SamplerCard(std::size_t side, const Sampler& sampler, QWidget* plots);

    Sampler sampler() const;

    // Offers the tensors among `variables`. Returns whether the chosen one has changed or gone.
    bool offerVariables(const std::vector<VariableSummary>& variables);

    // Empty while there is no code that could run.
    void setCode(const QString& code, const QString& shown);
    void showReport(const SampleReport& report);

signals:
    void samplerChanged();
    void keepRequested(const QString& code);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* parameterRow(const QString& letter);
    void showParameters();
    void layOutCode();

    QComboBox* chooser_;
    std::array<QLabel*, 2> captions_{};
    std::array<NumberField*, 2> parameters_{};
    QWidget* parameterRow_;
    QPushButton* keep_;
    QLabel* statistics_;
    MessageLabel* message_;
    CodeView* codeView_;
    QString code_;
    QString shownCode_;
    std::optional<std::uint64_t> revision_; // of the chosen variable
};

} // namespace td
