#include "widgets/notebook/OpenNotebook.h"

#include "engine/base/TextPieces.h"
#include "engine/notebook/NotebookFiles.h"
#include "widgets/controls/Wording.h"
#include "widgets/notebook/CellFigure.h"

#include <QFileInfo>

#include <algorithm>

namespace td {
namespace {

CellPtr liveCellOf(notebook::Cell data) {
    auto cell = std::make_shared<LiveCell>();
    cell->data = std::move(data);
    return cell;
}

void forgetRunOf(LiveCell& cell) {
    cell.data.outputs.clear();
    cell.data.runNumber.reset();
    cell.run = {};
}

// Jupyter calls the first picture of every cell image.png.
void appendCell(notebook::Cell& cell, const notebook::Cell& other) {
    std::string source = other.source;
    for (const auto& [name, picture] : other.attachments) {
        std::string fresh = name;
        while ((cell.attachments.contains(fresh) && cell.attachments[fresh] != picture) ||
               (fresh != name && other.attachments.contains(fresh))) {
            fresh.insert(0, "2-");
        }
        cell.attachments[fresh] = picture;
        source = replacedAll(source, "attachment:" + name, "attachment:" + fresh);
    }
    cell.source += (cell.source.empty() || source.empty() ? "" : "\n\n") + source;
}

} // namespace

notebook::Cell newCell(notebook::Cell::Kind kind, std::string source) {
    notebook::Cell cell;
    cell.kind = kind;
    cell.source = std::move(source);
    return cell;
}

std::function<notebook::Cell()> snapshotOf(const LiveCell& cell) {
    for (const auto& [index, figure] : cell.run.figures) {
        figure->prepare();
    }
    const bool wasStopped = cell.run.outcome && cell.run.outcome->ending == Outcome::Ending::Stopped;
    return [data = cell.data, figures = cell.run.figures, wasStopped] {
        notebook::Cell whole = data;
        if (wasStopped) {
            whole.outputs.push_back(
                {notebook::Output::Kind::Error, {{"text/plain", "KeyboardInterrupt"}}, "KeyboardInterrupt", ""});
        }
        for (const auto& [index, figure] : figures) {
            whole.outputs.at(index).content["image/png"] = figure->png();
        }
        return whole;
    };
}

void OpenNotebook::load(notebook::Notebook notebook, const QString& path, bool hasEdits) {
    cells_.clear();
    for (notebook::Cell& cell : std::exchange(notebook.cells, {})) {
        cells_.push_back(liveCellOf(std::move(cell)));
    }
    if (cells_.empty()) {
        cells_.push_back(liveCellOf({}));
    }
    frame_ = std::move(notebook);
    const bool isSameFile = std::exchange(path_, path) == path && !path.isEmpty();
    ++edits_;
    savedEdits_ = hasEdits ? 0 : edits_;
    undoSteps_.clear();
    redoSteps_.clear();
    emit loaded(isSameFile);
    emit stateChanged();
}

OpenNotebook::Snapshot OpenNotebook::snapshot() const {
    auto cells = std::make_shared<std::vector<std::function<notebook::Cell()>>>();
    for (const CellPtr& cell : cells_) {
        cells->push_back(snapshotOf(*cell));
    }
    return [frame = frame_, cells] {
        notebook::Notebook whole = frame;
        for (const auto& cell : *cells) {
            whole.cells.push_back(cell());
        }
        return whole;
    };
}

void OpenNotebook::offerLanguage(CodeLanguage language) {
    frame_.isCSharp = isBlank() ? language == CodeLanguage::CSharp : frame_.isCSharp;
}

void OpenNotebook::noteSaved(const QString& path, std::uint64_t edits) {
    path_ = path;
    savedEdits_ = edits;
    emit saved();
    emit stateChanged();
}

std::int64_t OpenNotebook::nextRunNumber() {
    constexpr std::int64_t highest = 1'000'000'000; // a file may hold any number
    if (!runs_) {
        runs_ = 0;
        for (const CellPtr& cell : cells_) {
            runs_ = std::max(*runs_, std::min(cell->data.runNumber.value_or(0), highest));
        }
    }
    return ++*runs_;
}

QString OpenNotebook::folder() const {
    return path_.isEmpty() ? QString() : QFileInfo(path_).absolutePath();
}

QString OpenNotebook::fileName() const {
    return path_.isEmpty() ? tr("Untitled notebook") : QFileInfo(path_).fileName();
}

int OpenNotebook::indexOf(const LiveCell* cell) const {
    const auto found = std::ranges::find(cells_, cell, &CellPtr::get);
    return found == cells_.end() ? -1 : static_cast<int>(found - cells_.begin());
}

void OpenNotebook::setSource(LiveCell& cell, std::string source) {
    if (cell.data.source != source) {
        cell.data.source = std::move(source);
        redoSteps_.clear();
        ++typed_;
        noteEdit();
        emit sourceChanged(&cell);
    }
}

void OpenNotebook::noteRun(LiveCell& cell, bool isStored) {
    if (isStored && (path_.isEmpty() || notebook::formatOf(toPath(path_)) == notebook::Notebook::Format::Jupyter)) {
        noteEdit();
    }
    emit runChanged(&cell);
}

void OpenNotebook::noteEdit() {
    ++edits_;
    emit stateChanged();
}

void OpenNotebook::insert(int index, std::vector<notebook::Cell> cells) {
    beginStep();
    for (notebook::Cell& cell : cells) {
        cells_.insert(cells_.begin() + index++, liveCellOf(std::move(cell)));
    }
    endStep();
}

void OpenNotebook::remove(int first, int count) {
    beginStep();
    cells_.erase(cells_.begin() + first, cells_.begin() + first + count);
    if (cells_.empty()) {
        cells_.push_back(liveCellOf({}));
    }
    endStep();
}

void OpenNotebook::move(int first, int count, int distance) {
    beginStep();
    const auto begin = cells_.begin() + first;
    const auto end = begin + count;
    distance < 0 ? std::rotate(begin + distance, begin, end) : std::rotate(begin, end, end + distance);
    endStep();
}

// The outputs stay with the second half, as in Jupyter.
void OpenNotebook::split(int index, std::size_t byte) {
    beginStep();
    LiveCell& second = changing(index);
    std::string& source = second.data.source;
    const CellPtr first = liveCellOf(newCell(second.data.kind, source.substr(0, byte)));
    first->data.attachments = second.data.attachments;
    first->data.source.erase(first->data.source.find_last_not_of('\n') + 1);
    source.erase(0, source.find_first_not_of('\n', byte));
    cells_.insert(cells_.begin() + index, first);
    endStep();
}

void OpenNotebook::merge(int first, int count) {
    beginStep();
    LiveCell& kept = changing(first);
    for (int index = first + 1; index < first + count; ++index) {
        appendCell(kept.data, at(index)->data);
    }
    forgetRunOf(kept);
    cells_.erase(cells_.begin() + first + 1, cells_.begin() + first + count);
    endStep();
}

void OpenNotebook::setKind(int first, int count, Kind kind) {
    const auto differs = [kind](const CellPtr& cell) { return cell->data.kind != kind; };
    if (std::none_of(cells_.begin() + first, cells_.begin() + first + count, differs)) {
        return;
    }
    beginStep();
    undoSteps_.back().keepsSources = true;
    for (int index = first; index < first + count; ++index) {
        if (differs(at(index))) {
            LiveCell& cell = changing(index);
            cell.data.kind = kind;
            cell.showsSource = true;
            forgetRunOf(cell);
        }
    }
    endStep();
}

void OpenNotebook::clearOutputs(int first, int count) {
    beginStep();
    undoSteps_.back().keepsSources = true;
    for (int index = first; index < first + count; ++index) {
        if (at(index)->isCode() && at(index)->state != LiveCell::State::Running) {
            forgetRunOf(changing(index));
        }
    }
    endStep();
}

void OpenNotebook::rewrite(const std::function<std::string(const std::string&)>& change) {
    beginStep();
    for (int index = 0; index < count(); ++index) {
        if (std::string source = change(at(index)->data.source); source != at(index)->data.source) {
            changing(index).data.source = std::move(source);
        }
    }
    endStep();
}

void OpenNotebook::beginStep() {
    constexpr std::size_t mostSteps = 200;
    if (undoSteps_.size() == mostSteps) {
        undoSteps_.erase(undoSteps_.begin());
    }
    undoSteps_.push_back({cells_, {}});
    redoSteps_.clear();
}

LiveCell& OpenNotebook::changing(int index) {
    undoSteps_.back().contents.emplace_back(at(index), *at(index));
    return *at(index);
}

void OpenNotebook::endStep() {
    ++typed_;
    noteEdit();
    emit cellsChanged();
}

// The step swaps places with the present, so what was typed since is not lost: the opposite step brings it back.
int OpenNotebook::travel(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return -1;
    }
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    std::swap(step.cells, cells_);
    int first = static_cast<int>(std::ranges::mismatch(cells_, step.cells).in1 - cells_.begin());
    for (auto& [cell, other] : step.contents) {
        std::swap(cell->data, other.data);
        if (step.keepsSources) {
            std::swap(cell->data.source, other.data.source);
        }
        std::swap(cell->run, other.run);
        cell->run.canBeUndone = false;
        first = std::min(first, std::max(0, indexOf(cell.get())));
    }
    endStep();
    return std::min(first, count() - 1);
}

} // namespace td
