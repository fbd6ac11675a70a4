#include "widgets/train/digits/DrawPanel.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/export/FileChooser.h"
#include "widgets/export/ViewExport.h"
#include "widgets/theme/Theme.h"
#include "widgets/train/digits/DigitPainting.h"
#include "widgets/train/digits/DrawingCanvas.h"
#include "widgets/train/digits/GreyPictures.h"
#include "widgets/train/digits/ModelQuery.h"

#include <QCheckBox>
#include <QPainter>

#include <numeric>

namespace td {
namespace {

constexpr int receivedPictureSide = 2 * digitSide;
constexpr int mostShareBars = 10;

QString wholePercentage(double share) {
    return QString::number(100 * share, 'f', 0) + '%';
}

} // namespace

// A bar for each label, or for the likeliest ten of a set that has more.
class DrawPanel::ShareBars : public QWidget {
public:
    explicit ShareBars(const WorkspaceLink& link) : link_(link) { setMinimumWidth(70); }

    void setShares(std::vector<double> shares) {
        shares_ = std::move(shares);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const std::vector<int> labels = shownLabels();
        const double pitch = std::min(19.0, height() / static_cast<double>(mostShareBars));
        QPainter painter(this);
        QFont small = smallFont(font());
        small.setPixelSize(std::min(small.pixelSize(), std::max(8, static_cast<int>(pitch) - 1)));
        painter.setFont(small);
        const QFontMetrics metrics(small);
        const int nameWidth =
            std::min(width() / 2, metrics.horizontalAdvance(hasNamedClasses(link_.data()) ? "T-shirt/top" : "00"));
        const int numberWidth = metrics.horizontalAdvance("100%") + 6;
        const bool showsNumbers = width() - nameWidth > 2 * numberWidth;
        const int room = width() - nameWidth - 4 - (showsNumbers ? numberWidth : 0);
        painter.setPen(theme::colours().muted);
        for (int i = 0; i < std::ssize(labels); ++i) {
            const double share = shareOf(labels[i]);
            const QRectF bar(nameWidth + 4, (i + 0.2) * pitch, std::max(1.0, share * room), 0.6 * pitch);
            painter.drawText(QRectF(0, i * pitch, nameWidth, pitch),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                             metrics.elidedText(classNameOf(link_.data(), labels[i]), Qt::ElideRight, nameWidth + 1));
            painter.fillRect(bar, shares_.empty() ? theme::colours().control : theme::colours().accent);
            if (showsNumbers && share >= 0.005) {
                painter.drawText(QRectF(bar.right() + 4, i * pitch, width(), pitch),
                                 Qt::AlignVCenter | Qt::TextDontClip, wholePercentage(share));
            }
        }
    }

private:
    double shareOf(int label) const { return label < std::ssize(shares_) ? shares_[label] : 0; }

    std::vector<int> shownLabels() const {
        std::vector<int> labels(link_.data().classNames.size());
        std::iota(labels.begin(), labels.end(), 0);
        std::ranges::stable_sort(labels, std::greater(), [this](int label) { return shareOf(label); });
        labels.resize(std::min<std::size_t>(labels.size(), mostShareBars));
        std::ranges::sort(labels);
        return labels;
    }

    const WorkspaceLink& link_;
    std::vector<double> shares_;
};

DrawPanel::DrawPanel(ModelFeed& feed, Reader reader)
    : feed_(feed), reader_(std::move(reader)), clear_(quietButton(tr("Clear"), "clearDigit")),
      canvas_(new DrawingCanvas), bars_(new ShareBars(feed.link())), receivedPicture_(new QLabel),
      answer_(plainLabel({}, "figure")), sureness_(captionLabel({})), prepare_(new QCheckBox(tr("Prepare"))),
      problem_(new MessageLabel) {
    setObjectName("draw");
    layOut();
    const auto ask = [this] {
        if (!received_) {
            showReading({});
            return;
        }
        query_->ask(
            [read = reader_.read, image = *received_](const Workspace& workspace) { return read(workspace, image); },
            [this](const DigitReading& reading) { showReading(reading); });
    };
    query_ = new ModelQuery(feed, this, ask, [this] { showReading({}); });
    connect(canvas_, &DrawingCanvas::changed, this, &DrawPanel::takeDrawing);
    connect(prepare_, &QCheckBox::toggled, this, &DrawPanel::takeDrawing);
    offerExportMenu(this, [this] { return exportable(); });
    takeDrawing();
}

void DrawPanel::layOut() {
    QPushButton* open = quietButton(tr("Open…"), "openDigitPicture");
    open->setToolTip(tr("Read a digit from a PNG or JPEG picture"));
    connect(open, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, tr("Open a picture of a digit"), {tr("Pictures"), "png *.jpg *.jpeg"},
                         [this](const QString& path) { openPicture(path); });
    });
    connect(clear_, &QPushButton::clicked, canvas_, &DrawingCanvas::clear);

    receivedPicture_->setObjectName("receivedDigit");
    receivedPicture_->setFixedSize(receivedPictureSide, receivedPictureSide);
    receivedPicture_->setAccessibleName(tr("The 28 × 28 pixels that the model receives"));
    receivedPicture_->setToolTip(receivedPicture_->accessibleName());
    answer_->setObjectName("digitAnswer");
    sureness_->setObjectName("digitSureness");
    sureness_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problem_->setObjectName("pictureProblem");
    prepare_->setObjectName("prepareDigit");
    prepare_->setChecked(true);
    prepare_->setToolTip(
        tr("As MNIST was prepared: ink bright on dark, fitted into 20 × 20, and centred by its mass in 28 × 28"));

    auto* top = new QHBoxLayout;
    top->addWidget(canvas_, 3);
    top->addWidget(bars_, 2);
    auto* bottom = new QGridLayout;
    bottom->setVerticalSpacing(0);
    bottom->addWidget(receivedPicture_, 0, 0, 3, 1);
    bottom->addWidget(captionLabel(tr("← the model gets this")), 0, 1, 1, 2);
    auto* choices = new QHBoxLayout;
    choices->addWidget(prepare_, 1);
    choices->addWidget(open);
    bottom->addLayout(choices, 1, 1, 1, 2);
    bottom->addWidget(answer_, 2, 1);
    bottom->addWidget(sureness_, 2, 2);
    bottom->setColumnStretch(2, 1);
    auto* column = flushLayout<QVBoxLayout>(this, 6);
    column->addLayout(top, 1);
    column->addLayout(bottom);
    column->addWidget(problem_);
}

Exportable DrawPanel::exportable() {
    return viewExport(tr("Drawn digit"), "drawn-digit", this);
}

void DrawPanel::takeDrawing() {
    received_ = canvas_->digit(prepare_->isChecked());
    problem_->dismiss();
    QPixmap picture = QPixmap::fromImage(imageOfDigit(received_.value_or(DigitPixels{})))
                          .scaled(receivedPicture_->size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    receivedPicture_->setPixmap(picture);
    if (!received_) {
        showReading({});
    }
    query_->repeat();
    emit receivedChanged();
}

void DrawPanel::openPicture(const QString& path) {
    feed_.link().ask(
        this, "picture", [path](const Workspace&) { return readGreyPicture(path); },
        [this](GreyPicture picture) { canvas_->showPicture(std::move(picture)); },
        [this](const Error& error) { problem_->showError(error); });
}

void DrawPanel::showReading(const std::optional<DigitReading>& reading) {
    if (reading && received_) {
        answer_->setText(classNameOf(feed_.link().data(), reading->label));
        sureness_->setText(reader_.sureness.arg(wholePercentage(reading->shares[reading->label])));
        bars_->setShares(reading->shares);
        return;
    }
    answer_->setText("–");
    sureness_->setText(received_ ? tr("No model: press Start") : tr("Nothing drawn"));
    bars_->setShares({});
}

} // namespace td
