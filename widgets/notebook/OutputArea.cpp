#include "widgets/notebook/OutputArea.h"

#include "widgets/figures/DarkFigure.h"
#include "widgets/markdown/MarkdownView.h"
#include "widgets/notebook/CellFigure.h"
#include "widgets/notebook/OutputParts.h"
#include "widgets/theme/Theme.h"

#include <algorithm>

namespace td {

OutputArea::OutputArea(CellPtr cell, QWidget* parent) : QWidget(parent), cell_(std::move(cell)) {}

void OutputArea::refresh() {
    constexpr std::size_t firstShown = 20;
    constexpr std::size_t lastShown = 40;
    constexpr std::size_t mostNotes = 10;
    const LatestRun& run = cell_->run;
    const bool endedEarly = run.outcome && run.outcome->ending != Outcome::Ending::Done;
    const std::size_t count =
        cell_->data.outputs.size() - (run.outcome && run.outcome->error && !cell_->data.outputs.empty() ? 1 : 0);
    spare_ = std::exchange(parts_, {});
    // The curves stand beside the first figure, and otherwise above the text, which would keep pushing them down.
    const bool hasFigure = !run.figures.empty() && run.figures.begin()->first < firstShown;
    if (hasCurves(run) && !hasFigure) {
        addCurves();
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (hasFigure && index == run.figures.begin()->first && hasCurves(run)) {
            addCurves();
        }
        if (index == firstShown && count > firstShown + lastShown) {
            index = count - lastShown;
            addPrinted(
                tr("… %1 outputs are not shown. They are kept in the file. …").arg(index - firstShown).toStdString(),
                theme::colours().muted);
        }
        addOutput(index);
    }
    for (std::size_t index = 0; index < std::min(run.notes.size(), mostNotes); ++index) {
        addMessage()->display(wordsOfNote(run.notes[index], run));
    }
    if (endedEarly) {
        addMessage()->display(wordsOfEnding(run));
    }
    for (const Part& part : std::exchange(spare_, {})) {
        part.widget->hide();
        part.widget->deleteLater();
    }
    for (const Part& part : parts_) {
        part.widget->show();
    }
}

QWidget* OutputArea::reuse(const QString& key) {
    const auto found = std::ranges::find(spare_, key, &Part::key);
    if (found == spare_.end()) {
        return nullptr;
    }
    parts_.push_back(std::move(*found));
    spare_.erase(found);
    return parts_.back().widget;
}

void OutputArea::addOutput(std::size_t index) {
    using Kind = notebook::Output::Kind;
    const notebook::Output& output = cell_->data.outputs[index];
    const auto plain = output.content.find("text/plain");
    const auto isProse = [](const auto& entry) {
        return entry.first == "text/markdown" || entry.first == "text/latex";
    };
    const std::string none;
    const std::string& text = plain == output.content.end() ? none : plain->second;
    if (const auto figure = cell_->run.figures.find(index); figure != cell_->run.figures.end()) {
        addFigure(figure->second);
    } else if (const std::string* bytes = pictureIn(output.content)) {
        if (const QString key = QString("picture %1").arg(std::hash<std::string>()(*bytes)); !reuse(key)) {
            auto* picture = new PictureOutput(*bytes, this);
            parts_.push_back({key, picture, [picture](int width) { return picture->sizeAt(width); }, true});
        }
    } else if (output.kind == Kind::Error) {
        const std::string heading = output.errorClass + ": " + output.errorMessage;
        addMessage()->display(
            {.lead = QString::fromStdString(output.errorClass),
             .message = QString::fromStdString(output.errorMessage),
             .details = QString::fromStdString(text.substr(text.starts_with(heading + '\n') ? heading.size() + 1 : 0)),
             .isError = true});
    } else if (const auto prose = std::ranges::find_if(output.content, isProse); prose != output.content.end()) {
        addProse(prose->second);
    } else if (!text.empty()) {
        const bool isBar = text.find("it/s") != std::string::npos || text.find("s/it") != std::string::npos;
        const theme::Colours& colours = theme::colours();
        addPrinted(text, output.kind != Kind::Notice ? colours.text : isBar ? colours.accent : colours.warning);
    }
}

void OutputArea::addPrinted(const std::string& text, const QColor& colour) {
    if (!reuse("printed")) {
        auto* printed = new PrintedOutput(this);
        connect(printed, &PrintedOutput::heightChanged, this, &OutputArea::heightChanged);
        parts_.push_back({"printed", printed, [printed](int width) { return printed->sizeAt(width); }});
    }
    static_cast<PrintedOutput*>(parts_.back().widget)->display(text, colour);
}

void OutputArea::addProse(const std::string& text) {
    if (const QString key = QString("prose %1").arg(std::hash<std::string>()(text)); !reuse(key)) {
        auto* prose = new MarkdownView(this);
        prose->setAccessibleName(PrintedOutput::tr("Output"));
        prose->showMarkdown(QString::fromStdString(text));
        parts_.push_back({key, prose, [prose](int width) {
                              prose->resize(width, prose->height());
                              return QSize(width, prose->sizeHint().height());
                          }});
    }
}

void OutputArea::addFigure(const std::shared_ptr<CellFigure>& figure) {
    constexpr int pixelsPerInch = 80;
    if (QWidget* widget = reuse("figure")) { // the next frame of an animation takes the place of the last
        if (std::exchange(*parts_.back().figure, figure->figure()) != figure->figure()) {
            static_cast<PlotOutput*>(widget)->refresh();
        }
        return;
    }
    const auto shown = std::make_shared<std::shared_ptr<const pyplot::Figure>>(figure->figure());
    const auto source = [shown](plots::Detail) { return legibleOn(theme::colours().card, *shown); };
    const auto sizeAt = [shown](int width) {
        plots::PlotSize own = plots::ownSizeOf(**shown);
        own.dotsPerInch = pixelsPerInch;
        return own.pixels().scaled(own.pixels().boundedTo({width, QWIDGETSIZE_MAX}), Qt::KeepAspectRatio);
    };
    parts_.push_back({"figure", new PlotOutput(tr("Figure"), "figure", source, this), sizeAt, true, shown});
}

void OutputArea::addCurves() {
    if (!reuse("curves")) {
        const auto source = [cell = cell_](plots::Detail detail) { return figureOfCurves(cell->run, detail); };
        parts_.push_back({"curves", new PlotOutput(tr("Live curves"), "curves", source, this),
                          [](int width) { return QSize(std::min(width, 450), 260); }, true});
    }
    static_cast<PlotOutput*>(parts_.back().widget)->refresh();
}

MessageOutput* OutputArea::addMessage() {
    if (!reuse("message")) {
        auto* message = new MessageOutput(this);
        connect(message, &MessageOutput::undoWanted, this, &OutputArea::undoWanted);
        parts_.push_back({"message", message, [message](int width) { return message->sizeAt(width); }});
    }
    return static_cast<MessageOutput*>(parts_.back().widget);
}

// A figure gives up a third of its size, at most, to stand beside the one before it.
int OutputArea::heightAt(int width) {
    constexpr int gap = 6;
    constexpr int indent = 12;
    int bottom = 0;
    QRect previous; // null unless something may stand beside it
    for (const Part& part : parts_) {
        const int left = part.key == "printed" ? indent : 0;
        QRect place({left, bottom + gap}, part.sizeAt(width - left));
        if (const int room = width - previous.right() - 2 * gap;
            part.sharesRow && !previous.isNull() && 3 * room >= 2 * place.width()) {
            place = {{previous.right() + 2 * gap, previous.top()}, part.sizeAt(room)};
        }
        part.widget->setGeometry(place);
        bottom = std::max(bottom, place.bottom() + 1);
        previous = part.sharesRow ? place : QRect();
    }
    return bottom;
}

} // namespace td
