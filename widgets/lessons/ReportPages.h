#pragma once

#include <QSizeF>
#include <QString>

#include <string>

class QTextDocument;

namespace td {

struct Lesson;

// A lesson's Markdown as HTML that suits a browser and a PDF alike. Only the window's thread may call it.
QString proseForReport(const std::string& text, const Lesson& lesson);

// So that a heading stays with what it heads, and with its plot.
void layOutOnPages(QTextDocument& document, const QString& html, QSizeF page);
// The same on A4.
QByteArray pdfOfReport(const QString& html, const QString& title);

} // namespace td
