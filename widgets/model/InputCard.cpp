#include "widgets/model/InputCard.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/FileChooser.h"
#include "widgets/files/Pictures.h"
#include "widgets/link/WorkspaceLink.h"
#include "widgets/model/DataChoice.h"
#include "widgets/model/PlaneSheets.h"
#include "widgets/train/digits/DigitPainting.h"
#include "widgets/train/digits/DrawingCanvas.h"
#include "widgets/train/digits/GreyPictures.h"
#include "widgets/train/digits/ShareBars.h"

#include <QPainter>
#include <QSpinBox>

#include <cmath>
#include <numeric>

namespace td {
namespace {

constexpr int inputPictureHeight = 168;
// In the order of the choice's worded entries.
constexpr models::InputChoice::Source wordedInputSources[] = {
    models::InputChoice::Source::Last, models::InputChoice::Source::TestImages, models::InputChoice::Source::Picture};

models::InputChoice inputOfPictureFile(const QString& path) {
    constexpr int largestSide = 512;
    QImage image = decodePicture(toPath(path));
    if (std::max(image.width(), image.height()) > largestSide) {
        const QSize smaller = image.size().scaled(largestSide, largestSide, Qt::KeepAspectRatio).expandedTo({1, 1});
        image = image.scaled(smaller, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    image.convertTo(QImage::Format_RGB888);
    models::InputChoice input{.width = image.width()};
    for (int y = 0; y < image.height(); ++y) {
        input.colours.insert(input.colours.end(), image.scanLine(y), image.scanLine(y) + 3 * image.width());
    }
    if (const std::optional<DigitPixels> digit = preparedDigit(readGreyPicture(path))) {
        input.digit.assign(digit->begin(), digit->end());
    }
    return input;
}

// Scores that are no probabilities yet go through a softmax. Empty if they are not finite.
std::vector<double> probabilitiesOf(std::vector<double> scores) {
    const double total = std::accumulate(scores.begin(), scores.end(), 0.0);
    if (scores.size() < 2 || !std::isfinite(total)) {
        return {};
    }
    if (std::ranges::min(scores) >= 0 && std::abs(total - 1) < 1e-3) {
        return scores;
    }
    const double highest = std::ranges::max(scores);
    double sum = 0;
    for (double& score : scores) {
        score = std::exp(score - highest);
        sum += score;
    }
    for (double& score : scores) {
        score /= sum;
    }
    return scores;
}

} // namespace

class InputCard::Picture : public QWidget {
public:
    QImage image;

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintFitted(painter, rect(), image);
    }
};

InputCard::InputCard(WorkspaceLink& link)
    : Card(tr("Input")), link_(link),
      source_(new DataChoice("modelInput", tr("Input"), {tr("Last input"), tr("Test images"), tr("Your picture")})),
      item_(new QSpinBox), picture_(new Picture), canvas_(new DrawingCanvas),
      draw_(plainButton(tr("Draw"), "drawModelInput")), note_(new MessageLabel), problem_(new MessageLabel),
      heading_(headingLabel(tr("Prediction"))), answer_(plainLabel({})), bars_(new ShareBars) {
    layOut();
    connect(source_, &DataChoice::chosen, this, [this] {
        const QSignalBlocker quiet(item_);
        item_->setValue(0);
        showSource(choice().source);
    });
    connect(item_, &QSpinBox::valueChanged, this, &InputCard::changed);
    connect(canvas_, &DrawingCanvas::changed, this, &InputCard::takeDrawing);
    connect(draw_, &QPushButton::clicked, canvas_, &DrawingCanvas::clear);
    showSource(Source::Last);
}

void InputCard::layOut() {
    item_->setObjectName("modelItem");
    item_->setAccessibleName(tr("Item"));
    item_->setPrefix(tr("item") + ' ');
    item_->setKeyboardTracking(false);
    item_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    picture_->setFixedHeight(inputPictureHeight);
    canvas_->setFixedHeight(inputPictureHeight);
    canvas_->setObjectName("modelCanvas");
    note_->setObjectName("inputNote");
    problem_->setObjectName("inputProblem");
    answer_->setObjectName("modelAnswer");
    answer_->setWordWrap(true);
    bars_->setFixedHeight(180);
    QPushButton* open = plainButton(tr("Open…"), "openModelInput");
    open->setToolTip(tr("Take a PNG or JPEG picture as the input"));
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, tr("Open a picture"), {tr("Pictures"), "png *.jpg *.jpeg"},
                         [this](const QString& path) { openPicture(path); });
    });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(draw_);
    buttons->addWidget(open);
    auto* content = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(content, 6);
    for (QWidget* widget : std::initializer_list<QWidget*>{source_, item_, picture_, canvas_}) {
        column->addWidget(widget);
    }
    column->addLayout(buttons);
    for (QWidget* widget : std::initializer_list<QWidget*>{problem_, note_, heading_, answer_, bars_}) {
        column->addWidget(widget);
    }
    column->addStretch();
    body()->addWidget(scrolling(content), 1);
}

models::InputChoice InputCard::choice() const {
    const Source source = source_->wordedEntry() < 0 ? Source::Expression : wordedInputSources[source_->wordedEntry()];
    models::InputChoice input = source == Source::Picture ? pictured_ : models::InputChoice();
    input.source = source;
    input.expression = source_->expression();
    input.item = item_->value();
    if (source == Source::Picture && input.digit.empty() && input.colours.empty()) {
        input.digit.resize(DigitPixels().size());
    }
    return input;
}

void InputCard::showSource(Source source) {
    if (source != Source::Expression) {
        source_->showEntry(static_cast<int>(std::ranges::find(wordedInputSources, source) - wordedInputSources));
    }
    const bool draws = source == Source::Picture && pictured_.colours.empty();
    canvas_->setVisible(draws);
    picture_->setVisible(!draws);
    item_->setEnabled(source != Source::Picture);
    draw_->setText(draws ? tr("Clear") : tr("Draw"));
    problem_->dismiss();
    emit changed();
}

void InputCard::choose(const std::string& expression, std::int64_t item) {
    const QSignalBlocker quiet(item_);
    item_->setMaximum(std::max(item_->maximum(), static_cast<int>(item)));
    item_->setValue(static_cast<int>(item));
    source_->showEntry(-1, expression);
    showSource(expression.empty() ? Source::TestImages : Source::Expression);
}

void InputCard::chooseLastInput() {
    item_->setValue(0);
    showSource(Source::Last);
}

void InputCard::setVariables(const std::vector<std::string>& names) {
    source_->setVariables(names);
}

void InputCard::takeDrawing() {
    pictured_ = {};
    if (const std::optional<DigitPixels> digit = canvas_->digit(true)) {
        pictured_.digit.assign(digit->begin(), digit->end());
    }
    showSource(Source::Picture);
}

void InputCard::openPicture(const QString& path) {
    link_.ask(
        this, "picture", [path](const Workspace&) { return inputOfPictureFile(path); },
        [this](models::InputChoice input) {
            pictured_ = std::move(input);
            showSource(Source::Picture);
        },
        [this](const Error& error) { problem_->showError(error); });
}

void InputCard::showPass(const models::Pass& pass) {
    picture_->image = smallPictureOf(pass.input, true);
    picture_->update();
    if (pass.itemCount > 0) {
        const QSignalBlocker quiet(item_);
        const auto last = static_cast<int>(std::min<std::int64_t>(pass.itemCount, INT_MAX) - 1);
        last != item_->maximum() ? item_->setMaximum(last) : void(); // which would undo what is being typed
    }
    QStringList notes;
    if (pass.isMadeUp) {
        notes << tr("The model has seen no input yet, so this one is made up.");
    } else if (pass.pixelRange) {
        notes << (pass.isPixelRangeGuessed
                      ? tr("Pixels go from %1 to %2. That is a guess, as the model has been given no pictures yet.")
                      : tr("Pixels are scaled to go from %1 to %2."))
                     .arg(QString::number(pass.pixelRange->first, 'g', 3),
                          QString::number(pass.pixelRange->second, 'g', 3));
    }
    note_->showNote(notes.join(' '));
    showScores(pass);
}

void InputCard::showScores(const models::Pass& pass) {
    const std::vector<double> shares = probabilitiesOf(pass.scores);
    DataSummary classes = link_.data();
    if (choice().source != Source::TestImages || classes.classNames.size() != shares.size()) {
        classes.classNames.clear();
        for (std::size_t label = 0; label < shares.size(); ++label) {
            classes.classNames.push_back(std::to_string(label));
        }
    }
    QStringList words;
    if (!shares.empty()) {
        words << classNameOf(classes, std::ranges::max_element(shares) - shares.begin());
    } else if (pass.scores.size() == 1) {
        words << QString::number(pass.scores[0], 'g', 4);
    }
    if (pass.label && !words.isEmpty()) {
        words << tr("(its label is %1)").arg(classNameOf(classes, *pass.label));
    }
    answer_->setText(words.join(' '));
    heading_->setVisible(!words.isEmpty());
    bars_->setVisible(!shares.empty());
    bars_->setToolTip(tr("The output as probabilities, by a softmax unless it already sums to 1"));
    bars_->setShares(shares, std::move(classes));
}

void InputCard::takeOver(const InputCard& old) {
    pictured_ = old.pictured_;
    item_->setMaximum(old.item_->maximum());
    item_->setValue(old.item_->value());
    source_->takeOver(*old.source_);
    showSource(choice().source);
}

} // namespace td
