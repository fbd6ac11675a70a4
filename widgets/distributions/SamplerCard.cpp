#include "widgets/distributions/SamplerCard.h"

#include "widgets/code/CodeView.h"
#include "widgets/controls/ElidingChoice.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/distributions/NumberField.h"
#include "widgets/distributions/SamplePlots.h"
#include "widgets/theme/Theme.h"

#include <QComboBox>

#include <QSet>
#include <algorithm>
#include <cmath>

namespace td {
namespace {

// The chooser lists the kinds in their order, then the workspace's tensors.
constexpr int firstVariableItem = static_cast<int>(Sampler::Kind::Variable);

// With `places` decimals for numbers that spread over about 1, and more or fewer for other spreads.
QString sampleFigure(double value, double spread, int places) {
    if (std::isnan(value)) {
        return "–";
    }
    if (std::isinf(value) || std::isinf(spread)) {
        return QString::number(value, 'g', 6);
    }
    const double scale = spread > 0 ? spread : value == 0 ? 1 : std::abs(value);
    const int decimals =
        std::max(0, places - static_cast<int>(std::floor(std::log10(scale) + 0.9)) + (scale > 1 ? 1 : 0));
    return decimals > 9 || std::abs(value) >= 1e9 ? QString::number(value, 'g', 6)
                                                  : QString::number(value, 'f', decimals);
}

QString withoutTrailingZeros(QString number) {
    while (number.contains('.') && !number.contains('e') && (number.endsWith('0') || number.endsWith('.'))) {
        number.chop(1);
    }
    return number;
}

QString statisticsText(const SampleReport& report) {
    const inspect::Statistics& found = report.statistics;
    const double spread = report.theory ? report.theory->deviation : found.deviation;
    const auto measured = [&](const QString& name, double value, double Theory::* expected) {
        QString text = QString("%1 <b>%2</b>").arg(name, sampleFigure(value, spread, 3));
        if (report.theory) {
            text += ' ' + SamplerCard::tr("(theory %1)")
                              .arg(withoutTrailingZeros(sampleFigure((*report.theory).*expected, spread, 3)));
        }
        return text;
    };
    const auto extreme = [&](const QString& name, double value) {
        // Enough digits to show that the largest draw stays below an excluded bound.
        const bool touchesBound = report.theory && report.theory->isFlat && report.theory->high - value < spread * 1e-4;
        return name + ' ' +
               (touchesBound && !report.wholeNumbers ? QString::number(value, 'g', 8)
                                                     : withoutTrailingZeros(sampleFigure(value, spread, 5)));
    };
    QStringList parts{measured(SamplerCard::tr("mean"), found.mean, &Theory::mean),
                      measured(SamplerCard::tr("std"), found.deviation, &Theory::deviation),
                      extreme(SamplerCard::tr("min"), found.minimum), extreme(SamplerCard::tr("max"), found.maximum)};
    if (!report.theory) {
        parts << SamplerCard::tr("values %1").arg(wordedCount(found.finiteCount));
    }
    return "<nobr>" + parts.join("</nobr>&nbsp;&nbsp; <nobr>") + "</nobr>";
}

QString remarksOn(const SampleReport& report) {
    const inspect::Statistics& found = report.statistics;
    QStringList remarks;
    if (const std::int64_t leftOut = found.nanCount + found.infiniteCount; leftOut > 0) {
        remarks << SamplerCard::tr("NaN or infinite, and left out: %1 of %2 values.")
                       .arg(wordedCount(leftOut), wordedCount(leftOut + found.finiteCount));
    }
    if (found.minimum == found.maximum) {
        remarks << SamplerCard::tr("Every value is %1, so there is only one bar.").arg(found.minimum);
    }
    if (report.wholeNumbers && report.histogram.binWidth() > 1) {
        remarks << SamplerCard::tr("Too many whole numbers for a bar each: a bar holds %1.")
                       .arg(wordedCount(std::llround(report.histogram.binWidth())));
    }
    return remarks.join(' ');
}

} // namespace

SamplerCard::SamplerCard(std::size_t side, const Sampler& sampler, QWidget* plots)
    : chooser_(new ElidingChoice(Qt::ElideRight)), statistics_(captionLabel({})), message_(new MessageLabel),
      codeView_(new CodeView) {
    const QString letter = SamplePlots::letterOf(side);
    QLabel* badge = headingLabel({});
    badge->setTextFormat(Qt::RichText);
    badge->setText(QString("<font color='%1'>%2</font>").arg(SamplePlots::colorOf(side).name(), letter));
    chooser_->setObjectName("sampler" + letter);
    chooser_->setAccessibleName(tr("Sampler %1").arg(letter));
    chooser_->addItems({tr("rand · uniform on [0, 1)"), tr("randn · standard normal"), tr("randint · integers"),
                        tr("uniform(a, b)"), tr("normal(mean, std)")});
    chooser_->setCurrentIndex(static_cast<int>(sampler.kind));
    chooser_->setMaxVisibleItems(20);
    chooser_->setMinimumWidth(120);
    keep_ = plainButton(tr("Keep as tensor"), "keep" + letter);
    keep_->setToolTip(tr("Runs the code below, which puts these very numbers in the workspace."));
    statistics_->setObjectName("statistics" + letter);
    statistics_->setTextFormat(Qt::RichText);
    statistics_->setWordWrap(true);
    message_->setObjectName("message" + letter);
    codeView_->setObjectName("code" + letter);
    codeView_->document()->setDocumentMargin(4);
    codeView_->fitHeightToCode(3);
    parameterRow_ = parameterRow(letter);

    auto* header = new QHBoxLayout;
    header->addWidget(badge);
    header->addWidget(chooser_);
    header->addStretch();
    header->addWidget(keep_);
    body()->addLayout(header);
    body()->addWidget(parameterRow_);
    body()->addWidget(statistics_);
    body()->addWidget(message_);
    body()->addWidget(plots, 1);
    body()->addStretch();
    body()->addWidget(codeView_);
    showParameters();

    connect(chooser_, &QComboBox::currentIndexChanged, this, [this] {
        revision_.reset();
        showParameters();
        emit samplerChanged();
    });
    connect(keep_, &QPushButton::clicked, this, [this] { emit keepRequested(code_); });
}

QWidget* SamplerCard::parameterRow(const QString& letter) {
    auto* box = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(box, 6);
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        captions_[i] = plainLabel({});
        parameters_[i] = new NumberField((i == 0 ? "first" : "second") + letter, 7);
        row->addWidget(captions_[i]);
        row->addWidget(parameters_[i]);
        row->addSpacing(6);
        connect(parameters_[i], &QLineEdit::textEdited, this, &SamplerCard::samplerChanged);
    }
    row->addStretch();
    return box;
}

void SamplerCard::showParameters() {
    const Sampler::Kind kind = sampler().kind;
    const QStringList fields = kind == Sampler::Kind::Randint   ? QStringList{"low", "0", "high", "10"}
                               : kind == Sampler::Kind::Uniform ? QStringList{"a", "-1", "b", "1"}
                               : kind == Sampler::Kind::Normal  ? QStringList{"mean", "2", "std", "0.5"}
                                                                : QStringList();
    for (qsizetype i = 0; i < fields.size() / 2; ++i) {
        captions_[i]->setText(fields[2 * i]);
        parameters_[i]->setAccessibleName(fields[2 * i]);
        parameters_[i]->setText(fields[2 * i + 1]);
    }
    parameterRow_->setVisible(!fields.isEmpty());
}

Sampler SamplerCard::sampler() const {
    return {static_cast<Sampler::Kind>(std::min(chooser_->currentIndex(), firstVariableItem)), parameters_[0]->number(),
            parameters_[1]->number(), chooser_->currentData().toString().toStdString()};
}

bool SamplerCard::offerVariables(const std::vector<VariableSummary>& variables) {
    const QString chosen = chooser_->currentData().toString();
    QStringList names;
    std::optional<std::uint64_t> revision;
    for (const VariableSummary& variable : variables) {
        if (variable.isTensor()) {
            names << QString::fromStdString(variable.name);
            revision = names.back() == chosen ? variable.revision : revision;
        }
    }
    // A chosen tensor that has gone keeps its item, so that the card can say so, and Undo can bring it back.
    const QSignalBlocker quiet(chooser_);
    QSet<QString> unlisted(names.begin(), names.end());
    for (int item = chooser_->count() - 1; item >= firstVariableItem; --item) {
        if (!unlisted.remove(chooser_->itemData(item).toString()) && item != chooser_->currentIndex()) {
            chooser_->removeItem(item);
        }
    }
    for (const QString& name : names) {
        if (unlisted.contains(name)) {
            chooser_->addItem(tr("%1 · from the workspace").arg(name), name);
        }
    }
    return std::exchange(revision_, revision) != revision || (!chosen.isEmpty() && !revision);
}

void SamplerCard::setCode(const QString& code, const QString& shown) {
    shownCode_ = shown;
    code_ = code;
    keep_->setEnabled(!code.isEmpty());
    codeView_->setVisible(!code.isEmpty());
    layOutCode();
}

void SamplerCard::showReport(const SampleReport& report) {
    markInvalid(parameters_[0], report.problem && report.problem->operation == "first");
    markInvalid(parameters_[1], report.problem && report.problem->operation == "second");
    statistics_->setVisible(!report.problem);
    if (report.problem) {
        message_->showError(*report.problem);
    } else {
        statistics_->setText(statisticsText(report));
        message_->showWarning(remarksOn(report));
    }
}

void SamplerCard::resizeEvent(QResizeEvent* event) {
    constexpr int widthForAllWords = 380;
    const bool isNarrow = width() < widthForAllWords;
    keep_->setText(isNarrow ? tr("Keep") : tr("Keep as tensor"));
    body()->setSpacing(isNarrow ? 2 : 5);
    Card::resizeEvent(event);
    layOutCode();
}

// On one line where that fits, which leaves the plots more height.
void SamplerCard::layOutCode() {
    const QString oneLine = QString(shownCode_).replace(";\n", "\n").replace('\n', "; ");
    const QString shown = codeView_->fontMetrics().horizontalAdvance(oneLine) + 50 < width() ? oneLine : shownCode_;
    if (shown != codeView_->toPlainText()) {
        codeView_->setPlainText(shown);
    }
}

} // namespace td
