#include "widgets/markdown/Insets.h"

#include "engine/base/Error.h"
#include "engine/base/Platform.h"
#include "engine/io/Gzip.h"
#include "widgets/files/Pictures.h"
#include "widgets/files/SvgPictures.h"

#include <QFileInfo>
#include <QPainter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextFrame>
#include <QUrl>

#include <algorithm>
#include <memory>

namespace td::markdown {
namespace {

using SharedInset = std::shared_ptr<const DrawnInset>;
constexpr int insetObject = QTextFormat::UserObject + 1;
constexpr int insetProperty = QTextFormat::UserProperty + 1;

QImage decodeInset(const QByteArray& bytes) {
    return looksLikeSvg(bytes) ? decodeSvg(bytes) : decodePicture(bytes, {});
}

QImage pictureAt(const QString& address, const Sources& sources) try {
    if (address.startsWith("data:")) {
        return decodeInset(QByteArray::fromBase64(QByteArray::fromPercentEncoding(address.section(',', 1).toLatin1())));
    }
    const QString name = QUrl::fromPercentEncoding(address.toUtf8()).replace('\\', '/');
    if (name.startsWith("attachment:")) {
        return sources.attachment ? decodeInset(sources.attachment(name.section(':', 1))) : QImage();
    }
    // On Windows even a path can name another computer, so only relative ones are followed.
    if ((sources.folder.empty() && !sources.lessonPicture) || name.contains(':') || name.startsWith('/')) {
        return {};
    }
    const FilePath path = sources.lessonPicture ? sources.lessonPicture(name.toStdString())
                                                : sources.folder / name.section('?', 0, 0).toStdString();
    const QFileInfo file(QString::fromStdString(path.string()));
    return !platform::namesDevice(path) && file.isFile() && file.size() <= largestPictureFile
               ? decodeInset(QByteArray::fromStdString(io::readUnpacked(path)))
               : QImage();
} catch (const Error&) {
    return {};
}

// Qt centres an inset this far above the baseline.
double middleOf(const QTextFormat& format) {
    return QFontMetrics(format.toCharFormat().font()).xHeight() / 4.0;
}

} // namespace

DrawnInset::DrawnInset(const Inset& inset, const Sources& sources) {
    constexpr int largestSide = 2000;
    if (inset.kind != Inset::Kind::Picture) {
        formula = plots::tex::typeset(inset.source, inset.kind == Inset::Kind::DisplayedFormula);
        return;
    }
    picture = pictureAt(inset.source, sources);
    const double ownWidth = std::min<double>(picture.deviceIndependentSize().width(), largestSide);
    if (std::max(picture.width(), picture.height()) > largestSide) {
        picture = picture.scaled(largestSide, largestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    width = inset.width > 0 ? inset.width : std::min(qRound(ownWidth), picture.width());
}

void InsetPainter::insert(QTextCursor& cursor, const DrawnInset& inset) {
    QAbstractTextDocumentLayout* layout = cursor.document()->documentLayout();
    if (layout->handlerForObject(insetObject) == nullptr) {
        layout->registerHandler(insetObject, new InsetPainter(layout));
    }
    QTextCharFormat format = cursor.charFormat();
    format.setObjectType(insetObject);
    format.setProperty(insetProperty, QVariant::fromValue(std::make_shared<const DrawnInset>(inset)));
    format.setVerticalAlignment(inset.formula ? QTextCharFormat::AlignMiddle : QTextCharFormat::AlignNormal);
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

QSizeF InsetPainter::intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) {
    const auto inset = format.property(insetProperty).value<SharedInset>();
    const QPaintDevice* device = document->documentLayout()->paintDevice();
    const double dots = device != nullptr ? device->logicalDpiY() / 96.0 : 1;
    const QTextBlockFormat block = document->findBlock(position).blockFormat();
    const double margins = document->rootFrame()->frameFormat().leftMargin() * 2 + block.leftMargin() +
                           block.rightMargin() + document->indentWidth() * (block.indent() + 1);
    const double room = document->textWidth() > 0 ? std::max(40.0, document->textWidth() - margins * dots) : 1e6;
    if (!inset->formula) {
        const double width = std::min(room, inset->width * dots);
        return {width, width * inset->picture.height() / inset->picture.width()};
    }
    const plots::tex::Formula& formula = *inset->formula;
    const QFont font = format.toCharFormat().font();
    const double size = font.pixelSize() > 0 ? font.pixelSize() : font.pointSizeF() * 96 / 72;
    const double em = std::min(size * dots * formulaScale, room / std::max(formula.width, 0.01));
    const double middle = middleOf(format);
    return {formula.width * em, 2 * std::max(formula.ascent * em - middle, formula.descent * em + middle) + 2};
}

void InsetPainter::drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int position,
                              const QTextFormat& format) {
    const auto inset = format.property(insetProperty).value<SharedInset>();
    if (inset->formula) {
        // Qt puts the area in the middle of the line, which is not where it made room for it if the text is taller.
        const QTextBlock block = document->findBlock(position);
        const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
        const double toBaseline = line.isValid() ? line.ascent() - line.height() / 2 : middleOf(format);
        const bool hasColour = format.hasProperty(QTextFormat::ForegroundBrush);
        inset->formula->paint(*painter, {area.left(), area.center().y() + toBaseline},
                              area.width() / std::max(inset->formula->width, 0.01),
                              hasColour ? format.foreground().color() : painter->pen().color());
        return;
    }
    painter->save();
    painter->fillRect(area, Qt::white); // see-through diagrams are drawn for a white page
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(area, inset->picture);
    painter->restore();
}

} // namespace td::markdown
