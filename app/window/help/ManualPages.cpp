#include "app/window/help/ManualPages.h"

#include "engine/base/Platform.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/ProseLabel.h"

#include <QApplication>
#include <QFile>
#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace td {
namespace {

class ManualWords {
    Q_DECLARE_TR_FUNCTIONS(Manual)
};

constexpr const char* chineseQuickStart = "quick-start.zh_CN.md";

// Links to the sources, or to the developers' pages, lead nowhere in an installed copy.
bool leadsSomewhere(const QUrl& link) {
    return link.scheme() == "https" ||
           (link.isRelative() && (link.path().isEmpty() || QFile::exists(manualFolder() + '/' + link.path())));
}

std::optional<QString> manualSource(const QString& file) {
    QFile source(manualFolder() + '/' + file);
    return source.open(QIODevice::ReadOnly) ? std::optional(QString::fromUtf8(source.readAll())) : std::nullopt;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QStringList anchorsOfPage(const QString& file) {
    static const QRegularExpression fenced(R"((?ms)^(`{3,}).*?^\1$)");
    static const QRegularExpression heading(R"((?m)^#+ (.+)$)");
    QString source = manualSource(file).value_or(QString());
    source.remove('\r').remove(fenced);
    QStringList anchors;
    for (const QRegularExpressionMatch& match : heading.globalMatch(source)) {
        anchors << anchorOf(match.captured(1));
    }
    return anchors;
}

// The document has no browser yet to find the file, and would scale it without smoothing.
void loadManualPicture(QTextDocument& document, QTextCharFormat& format, const ManualLook& look) {
    constexpr int width = 640;
    const QString name = format.toImageFormat().name();
    const QImage picture(manualFolder() + '/' + name);
    document.addResource(QTextDocument::ImageResource, QUrl(name),
                         picture.scaledToWidth(qRound(width * look.pixelRatio), Qt::SmoothTransformation));
    format.setProperty(QTextFormat::ImageWidth, static_cast<qreal>(width));
}

void styleManualSpans(QTextDocument& document, const QTextBlock& block, const ManualLook& look) {
    const bool isCodeBlock = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    for (const QTextLayout::FormatRange& span : block.textFormats()) {
        QTextCharFormat format = span.format;
        if (isCodeBlock || format.fontFixedPitch()) {
            format.clearProperty(QTextFormat::FontPointSize);
            format.setFont(look.codeFont, QTextCharFormat::FontPropertiesSpecifiedOnly);
        }
        if (format.isImageFormat()) {
            loadManualPicture(document, format, look);
        }
        if (format.isAnchor()) {
            const bool isLive = leadsSomewhere(QUrl(format.anchorHref()));
            format.setAnchor(isLive);
            format.setFontUnderline(isLive);
            format.setForeground(isLive ? look.colours.accent : look.colours.text);
            if (!isLive) {
                format.clearProperty(QTextFormat::AnchorHref);
            }
        }
        if (const int level = block.blockFormat().headingLevel(); level > 0) {
            format.clearProperty(QTextFormat::FontSizeAdjustment);
            format.setProperty(QTextFormat::FontPixelSize, level == 1 ? 22 : level == 2 ? 17 : 14);
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + span.start);
        cursor.setPosition(cursor.position() + span.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void styleManualParagraph(const QTextBlock& block, const ManualLook& look) {
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(look.colours.code);
        format.setNonBreakableLines(false);
    } else if (format.headingLevel() > 1) {
        format.setTopMargin(18);
    }
    format.setLineHeight(19, QTextBlockFormat::MinimumHeight);
    QTextCursor(block).setBlockFormat(format);
}

void styleManualTable(QTextTable& table, const ManualLook& look) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(look.colours.control);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

} // namespace

QString manualFolder() {
    return toQString(platform::resourceFolder() / "manual");
}

std::vector<ManualPage> manualPages(bool isInChinese) {
    std::vector<ManualPage> pages{
        {"guide.md", ManualWords::tr("The window")},
        {"course.md", ManualWords::tr("The course")},
        {"notebook.md", ManualWords::tr("The notebook")},
        {chineseQuickStart, "快速入门"},
        {"tensors.md", ManualWords::tr("Working with tensors")},
        {"how-it-was-made.md", ManualWords::tr("How it was made")},
        {"memory-and-gradients.md", ManualWords::tr("Memory and gradients")},
        {"mistakes.md", ManualWords::tr("Silent mistakes")},
        {"model.md", ManualWords::tr("The Model page")},
        {"training.md", ManualWords::tr("Training")},
        {"playground.md", ManualWords::tr("The playground")},
        {"digits.md", ManualWords::tr("Digits")},
        {"your-table.md", ManualWords::tr("Your own table")},
        {"building.md", ManualWords::tr("Building a model")},
        {"data-sets.md", ManualWords::tr("Data sets")},
        {"plotting.md", ManualWords::tr("Plotting")},
        {"files.md", ManualWords::tr("Files")},
        {"saving-models.md", ManualWords::tr("Saving models")},
        {"workspaces.md", ManualWords::tr("Workspaces")},
        {"gpu.md", ManualWords::tr("The GPU")},
        {"language.md", ManualWords::tr("The script language")},
        {"pytorch.md", ManualWords::tr("More of PyTorch")},
        {"pytorch-layers.md", ManualWords::tr("PyTorch's layers")},
        {"images.md", ManualWords::tr("torchvision and PIL")},
        {"tables.md", ManualWords::tr("pandas and scikit-learn")},
        {"tensorflow.md", ManualWords::tr("TensorFlow's pipelines and checkpoints")},
        {"keras.md", ManualWords::tr("Keras")},
        {"tracing.md", ManualWords::tr("Traced functions")},
        {"reference.md", ManualWords::tr("Reference")},
        {"differences.md", ManualWords::tr("Known differences")},
        {"csharp.md", ManualWords::tr("Coming from C#")},
        {"teaching.md", ManualWords::tr("Teaching a class")},
        {"lessons.md", ManualWords::tr("Writing lessons")},
        {"command-line.md", ManualWords::tr("The command line")},
        {"installing.md", ManualWords::tr("Installing")},
    };
    std::erase_if(pages, [](const ManualPage& page) { return !leadsSomewhere(QUrl(page.file)); });
    if (isInChinese) {
        for (ManualPage& page : pages) {
            page.file = inChineseManual(QUrl(page.file)).path();
        }
    }
    return pages;
}

// A translation has its original's headings in the same order, as .ci/manual.py checks.
QUrl inChineseManual(const QUrl& address) {
    QUrl translated(address.path().section('.', 0, 0) + ".zh_CN.md");
    if (translated.path() == address.path() || !leadsSomewhere(translated)) {
        return address;
    }
    if (address.hasFragment()) {
        const qsizetype place = anchorsOfPage(address.path()).indexOf(address.fragment(QUrl::FullyDecoded));
        translated.setFragment(anchorsOfPage(translated.path()).value(place));
    }
    return translated;
}

QUrl manualAddressFor(const QString& place, bool isInChinese) {
    // The first that the place begins with.
    const std::pair<const char*, const char*> addresses[] = {
        {"tensors/made", "how-it-was-made.md"},
        {"tensors/memory", "memory-and-gradients.md"},
        {"tensors/gradients", "memory-and-gradients.md#gradients"},
        {"tensors/table", "your-table.md"},
        {"train/table", "your-table.md#predicting-a-column"},
        {"tensors/values", "tensors.md"},
        {"tensors", "guide.md#tensors"},
        {"train/nearest-neighbour", "digits.md"},
        {"train/digits-network", "digits.md"},
        {"train/playground", "playground.md"},
        {"train", "training.md"},
        {"notebook", "notebook.md"},
        {"model", "model.md"},
        {"distributions", "guide.md#distributions"},
        {"console", "guide.md#the-console"},
        {"figures", "guide.md#figures"},
    };
    for (const auto& [start, address] : addresses) {
        if (place.startsWith(start)) {
            return isInChinese ? inChineseManual(QUrl(address)) : QUrl(address);
        }
    }
    return {isInChinese && leadsSomewhere(QUrl(chineseQuickStart)) ? chineseQuickStart : "guide.md"};
}

QString nextManualPageWith(const QString& sought, const QString& file, bool isInChinese) {
    static const QRegularExpression markup(R"(\]\([^)]*\)|`|\*\*)");
    std::vector<ManualPage> pages = manualPages(isInChinese);
    if (const auto present = std::ranges::find(pages, file, &ManualPage::file); present != pages.end()) {
        std::ranges::rotate(pages, present + 1);
    }
    const auto found = std::ranges::find_if(pages, [&](const ManualPage& page) {
        QString words = manualSource(page.file).value_or(QString());
        return words.replace(markup, "").replace('\n', ' ').contains(sought, Qt::CaseInsensitive);
    });
    return found == pages.end() ? QString() : found->file;
}

ManualLook currentManualLook() {
    return {theme::colours(), QApplication::font(), theme::codeFont(), qApp->devicePixelRatio()};
}

std::shared_ptr<QTextDocument> readManualPage(const QString& file, const ManualLook& look) {
    std::shared_ptr<QTextDocument> document(new QTextDocument, [](QTextDocument* unused) { unused->deleteLater(); });
    document->setDefaultFont(look.font);
    document->setUndoRedoEnabled(false);
    if (const std::optional<QString> source = manualSource(file)) {
        readProse(*document, *source);
    } else {
        document->setPlainText(ManualWords::tr("%1 cannot be read.").arg(manualFolder() + '/' + file));
    }
    document->setDocumentMargin(10);
    QTextCursor whole(document.get());
    whole.beginEditBlock();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        styleManualSpans(*document, block, look);
        styleManualParagraph(block, look);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleManualTable(*table, look);
        }
    }
    whole.endEditBlock();
    document->moveToThread(qApp->thread());
    return document;
}

QTextBlock headingOf(const QTextDocument& document, const QString& anchor) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            return block;
        }
    }
    return document.begin();
}

} // namespace td
