#include "engine/views/console/LanguageSigns.h"
#include "widgets/code/CodeHighlighter.h"
#include "widgets/notebook/CellView.h"
#include "widgets/notebook/NotebookPrintout.h"
#include "widgets/notebook/OutputParts.h"
#include "widgets/theme/Theme.h"

namespace td {
namespace {

class HtmlPrintout final : public NotebookPrintout {
public:
    HtmlPrintout(const QString& title, QString folder)
        : folder_(std::move(folder)),
          page_(
              QString("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>%1</title><style>%2\n"
                      "body { max-width: 56em; margin: 2em auto; padding: 0 1em; font-family: sans-serif; }\n"
                      "pre { padding: 0.5em 0.8em; margin: 0.4em 0; } img { max-width: 100%; }</style></head><body>\n")
                  .arg(title.toHtmlEscaped(), markdown::styleSheet())
                  .toStdString()) {}

    void add(const notebook::Cell& cell) override {
        const bool isText = cell.kind == notebook::Cell::Kind::Text;
        append(isText ? markdown::toHtml(QString::fromStdString(cell.source), markdownSourcesOf(cell, folder_))
                      : htmlOfSource(cell));
        for (const notebook::Output& output : cell.outputs) {
            const std::string* picture = pictureIn(output.content);
            append(picture ? QString(R"(<img alt="" src="data:image/%1;base64,%2">)")
                                 .arg(pictureFormatOf(*picture), QByteArray::fromStdString(*picture).toBase64())
                           : htmlOfPrinted(output));
        }
    }

    std::string finish() override { return std::move(page_) + "</body></html>\n"; }

private:
    void append(const QString& html) { page_ += html.toStdString() + '\n'; }

    const QString folder_;
    std::string page_;
};

} // namespace

QString htmlOfSource(const notebook::Cell& cell) {
    QStringList lines;
    const CodeLanguage language = console::plainLanguageOf(cell.source).value_or(CodeLanguage::Python);
    auto quote = console::OpenQuote::None;
    for (const QString& line : QString::fromStdString(cell.source).split('\n')) {
        QString html;
        qsizetype end = 0;
        for (const QTextLayout::FormatRange& range : colouredRanges(line, quote, language)) {
            html +=
                line.mid(end, range.start - end).toHtmlEscaped() +
                QString("<span style=\"color:%1\">%2</span>")
                    .arg(range.format.foreground().color().name(), line.mid(range.start, range.length).toHtmlEscaped());
            end = range.start + range.length;
        }
        lines << html + line.mid(end).toHtmlEscaped();
    }
    return QString("<pre style=\"white-space:pre-wrap; background-color:%1\">%2</pre>")
        .arg(theme::colours().code.name(), lines.join('\n'));
}

QString htmlOfPrinted(const notebook::Output& output) {
    using Kind = notebook::Output::Kind;
    const theme::Colours& colours = theme::colours();
    const auto text = output.content.find("text/plain");
    const QColor colour = output.kind == Kind::Error    ? colours.error
                          : output.kind == Kind::Notice ? colours.warning
                                                        : colours.text;
    return text == output.content.end()
               ? QString()
               : QString("<pre style=\"white-space:pre-wrap; background-color:transparent; color:%1\">%2</pre>")
                     .arg(colour.name(), QString::fromStdString(text->second).remove('\r').toHtmlEscaped());
}

std::unique_ptr<NotebookPrintout> htmlPrintout(const QString& title, const QString& folder) {
    return std::make_unique<HtmlPrintout>(title, folder);
}

} // namespace td
