#include "widgets/train/regression/StepSheet.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QSlider>

#include <cmath>

namespace td {
namespace {

constexpr std::size_t mostStepsRemembered = 20'000;

QString resultOnSheet(double value) {
    return QString::number(value, 'g', 5);
}

QString operandOnSheet(double value) {
    return value < 0 ? '(' + resultOnSheet(value) + ')' : resultOnSheet(value);
}

} // namespace

StepSheet::StepSheet() : slider_(new QSlider(Qt::Horizontal)), sheet_(plainLabel({})) {
    setObjectName("step-by-step");
    slider_->setObjectName("stepSlider");
    slider_->setAccessibleName(tr("Step that is shown"));
    sheet_->setObjectName("stepSheet");
    sheet_->setFont(theme::codeFont());
    sheet_->setWordWrap(true);
    sheet_->setAlignment(Qt::AlignTop);
    sheet_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = flushLayout<QVBoxLayout>(this, 4);
    layout->addWidget(slider_);
    layout->addWidget(scrolling(sheet_), 1);
    connect(slider_, &QSlider::valueChanged, this, [this](int index) { moveBy(index - static_cast<int>(index_)); });
}

void StepSheet::begin(const ExperimentSettings& settings) {
    steps_.clear();
    index_ = 0;
    if (!settings.empty()) {
        criterion_ = QString::fromStdString(settings.at("criterion"));
        optimizer_ = QString::fromStdString(settings.at("optimizer"));
        isScaled_ = settings.at("scaling") != "none";
    }
}

void StepSheet::append(const WatchRow& row) {
    const auto pair = [&](std::size_t first) {
        return first + 1 < row.values.size() ? std::array{row.values[first], row.values[first + 1]}
                                             : std::array{0.0, 0.0};
    };
    steps_.push_back({row.step, row.values[0], pair(1), row.values[3], pair(4), pair(6), pair(8), pair(10)});
    if (steps_.size() > mostStepsRemembered) {
        steps_.pop_front();
    }
    index_ = steps_.size() - 1;
}

bool StepSheet::moveBy(int offset) {
    const std::ptrdiff_t wanted = static_cast<std::ptrdiff_t>(index_) + offset;
    if (wanted < 0 || wanted >= std::ssize(steps_)) {
        return false;
    }
    index_ = static_cast<std::size_t>(wanted);
    emit moved();
    return true;
}

void StepSheet::refresh() {
    if (!isVisible()) {
        return;
    }
    const QSignalBlocker quiet(slider_);
    slider_->setEnabled(steps_.size() > 1);
    slider_->setRange(0, std::max(0, static_cast<int>(steps_.size()) - 1));
    slider_->setValue(static_cast<int>(index_));
    sheet_->setText(workedOut());
}

QString StepSheet::workedOut() const {
    if (steps_.empty()) {
        return tr(
            "Press Step. Each step's gradient and update are written out here, and Back returns to earlier ones.");
    }
    const Step& step = steps_[index_];
    if (index_ == 0) {
        return (step.number == 0 ? tr("The start: w = %1, b = %2, and the loss is %3. Press Step.")
                                 : tr("The earliest step that is remembered: w = %1, b = %2, and the loss is %3."))
            .arg(resultOnSheet(step.value[0]), resultOnSheet(step.value[1]), resultOnSheet(step.loss));
    }
    const Step& before = steps_[index_ - 1];
    const QString gradient = criterion_ == "l1"        ? "sum(sign(error)%1)"
                             : criterion_ == "mean-l1" ? "mean(sign(error)%1)"
                                                       : "mean(2 × error%1)";
    QStringList lines{
        (isScaled_ ? tr("Step %1, in standardised units") : tr("Step %1")).arg(wordedCount(step.number)),
        QString("error = %1 × x + %2 - y").arg(resultOnSheet(before.value[0]), operandOnSheet(before.value[1])),
        "dw = " + gradient.arg(" × x") + " = " + resultOnSheet(step.gradient[0]),
        "db = " + gradient.arg("") + " = " + resultOnSheet(step.gradient[1])};
    lines << movesWorkedOut(before, step, 0) << movesWorkedOut(before, step, 1);
    lines << tr("loss: %1 → %2").arg(resultOnSheet(before.loss), resultOnSheet(step.loss));
    return lines.join('\n');
}

QStringList StepSheet::movesWorkedOut(const Step& before, const Step& step, std::size_t which) const {
    const QString name = which == 0 ? "w" : "b";
    const auto of = [&](const std::array<double, 2>& pair) { return operandOnSheet(pair[which]); };
    const auto is = [&](const std::array<double, 2>& pair) { return " = " + resultOnSheet(pair[which]); };
    QStringList lines;
    if (optimizer_ == "momentum") {
        lines << QString("move_%1 = 0.9 × %2 + %3").arg(name, of(before.move), of(step.gradient)) + is(step.move);
    } else if (optimizer_ == "adam") {
        const auto share = [&](double decay) { return resultOnSheet(1 - std::pow(decay, step.number)); };
        lines << QString("mean_%1 = 0.9 × %2 + 0.1 × %3").arg(name, of(before.mean), of(step.gradient)) + is(step.mean)
              << QString("square_%1 = 0.999 × %2 + 0.001 × %3²").arg(name, of(before.square), of(step.gradient)) +
                     is(step.square)
              << QString("move_%1 = %2 / %3 / √(%4 / %5)")
                         .arg(name, of(step.mean), share(0.9), of(step.square), share(0.999)) +
                     is(step.move);
    }
    return lines << QString("%1 = %2 - %3 × %4")
                            .arg(name, resultOnSheet(before.value[which]), resultOnSheet(step.rate), of(step.move)) +
                        is(step.value);
}

} // namespace td
