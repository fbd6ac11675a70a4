#pragma once

#include "engine/views/distributions/Comparison.h"
#include "widgets/controls/Controls.h"

class QCheckBox;
class QComboBox;
class QSlider;

namespace td {

class NumberField;

// The settings that both samplers share.
class DrawControls : public Card {
    Q_OBJECT

public:
    enum View { HistogramView, ScatterView };

    DrawControls();

    // Without samplers and dialect. None while a field is wrong, which the card then says.
    std::optional<Comparison> comparison();

    bool asDensity() const;
    bool showsTheory() const;
    bool overlays() const;

    // With little room, buttons choose one view; otherwise both are shown.
    void setFolded(bool folded);
    void choose(View view) { views_->setCurrent(view); }
    bool shows(View view) const { return !folded_ || views_->current() == view; }

    void setStatus(const QString& words) { status_->setText(words); }

signals:
    void drawChanged(); // new numbers are needed
    void viewChanged(); // the same numbers, shown differently

private:
    QHBoxLayout* numbersRow();
    QHBoxLayout* optionsRow();
    void showOptions();

    QSlider* slider_;
    NumberField* samples_;
    NumberField* bins_;
    NumberField* seed_;
    ToggleRow* views_;
    QComboBox* heights_;
    QComboBox* scatter_;
    QCheckBox* theory_;
    QCheckBox* sameAxes_;
    QCheckBox* overlay_;
    QLabel* status_;
    MessageLabel* problem_;
    bool folded_ = false;
};

} // namespace td
