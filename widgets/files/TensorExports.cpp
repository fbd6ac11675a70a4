#include "widgets/files/TensorExports.h"

#include "engine/forms/FormLanguage.h"
#include "engine/forms/VariableAsCode.h"
#include "engine/io/Limitations.h"
#include "engine/io/TensorFiles.h"
#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "engine/views/inspect/SpecialTensors.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/Saving.h"
#include "widgets/files/Pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>

namespace td {
namespace {

FileFormat tensorFormatOf(const QString& suffix) {
    const QString label = suffix == "npy"   ? TensorExports::tr("NumPy array")
                          : suffix == "npz" ? TensorExports::tr("NumPy archive")
                          : suffix == "csv" ? TensorExports::tr("CSV table")
                          : suffix == "png" ? TensorExports::tr("PNG image")
                                            : TensorExports::tr("Safetensors file");
    return {label, suffix};
}

std::optional<DType> numberDTypeOf(const VariableSummary& variable) {
    for (const DTypeFacts& facts : allDTypes) {
        if (variable.isTensor() && variable.dtype == facts.name) {
            return facts.dtype;
        }
    }
    return std::nullopt;
}

// On the workspace's thread. Returns a note if the format lost something.
Text writeVariables(const Workspace& workspace, const std::vector<VariableSummary>& variables, const QString& path,
                    const QString& suffix, bool withHeader) {
    io::NamedTensors tensors;
    for (const VariableSummary& variable : variables) {
        tensors.push_back({variable.name, workspace.tensor(variable.name)});
    }
    const auto& [name, first] = tensors.front();
    if (suffix == "png") {
        const inspect::TensorPicture picture = inspect::pictureOf(first);
        writePictureFile(toPath(path), picture);
        return picture.note;
    }
    const std::size_t columns = withHeader && first.rank() == 2 ? first.size(1) : 0;
    return io::writeTensorsAs(suffix.toStdString(), toPath(path), tensors,
                              {withHeader, workspace.annotations().columnNames.of(name, columns)});
}

} // namespace

void TensorExports::addMenus(QMenu* menu) {
    std::vector<VariableSummary> all;
    for (const VariableSummary& variable : link_.variables()) {
        if (numberDTypeOf(variable)) {
            all.push_back(variable);
        }
        if (numberDTypeOf(variable) || inspect::isSpecial(variable)) {
            addTensorMenu(menu->addMenu(tr("Tensor %1").arg(QString::fromStdString(variable.name))), variable);
        }
    }
    if (all.size() > 1) {
        QMenu* together = menu->addMenu(tr("All tensors"));
        for (const char* suffix : {"npz", "safetensors"}) {
            addFormat(together, {all, "all-tensors", suffix});
        }
    }
}

void TensorExports::addTensorMenu(QMenu* menu, const VariableSummary& variable) {
    const QString stem = QString::fromStdString(variable.name);
    for (const char* suffix : {"npy", "npz", "safetensors", "csv"}) {
        addFormat(menu, {{variable}, stem, suffix});
    }
    addFormat(menu, {{variable}, stem + "-with-header", "csv", true});
    addFormat(menu, {{variable}, stem, "png"});
    menu->addSeparator();
    menu->addAction(tr("Copy as code"), this, [this, name = variable.name] { copyAsCode(name); })
        ->setObjectName(stem + ".code");
}

void TensorExports::addFormat(QMenu* menu, const Order& order) {
    const QString label = order.withHeader ? tr("CSV table with a header") : tensorFormatOf(order.suffix).label;
    menu->addAction(label + "…", this, [this, order] { reviewAndSave(order); })
        ->setObjectName(order.fileStem + '.' + order.suffix);
}

void TensorExports::reviewAndSave(const Order& order) {
    for (const VariableSummary& variable : order.variables) {
        const QString name = QString::fromStdString(variable.name);
        const std::optional<DType> dtype = numberDTypeOf(variable);
        if (!dtype) {
            return offerInstead(tr("This format holds only a full grid of numbers, which %1 is not. Code can hold it, "
                                   "and so can a saved workspace.")
                                    .arg(name),
                                tr("Copy as code"), [this, variable] { copyAsCode(variable.name); }, {});
        }
        const auto limitation = io::limitationOf(order.suffix.toStdString(), Shape(std::span(variable.shape)), *dtype);
        if (limitation) {
            const bool needsArchive = order.variables.size() > 1 && QString(limitation->betterSuffix) == "npy";
            const Order better{order.variables, order.fileStem, needsArchive ? "npz" : limitation->betterSuffix};
            return offerInstead(
                tr("%1: %2").arg(name, worded(limitation->why)), tr("Export as .%1 instead…").arg(better.suffix),
                [this, better] { save(better); },
                limitation->preventsWriting ? std::function<void()>() : [this, order] { save(order); });
        }
    }
    save(order);
}

void TensorExports::offerInstead(const QString& why, const QString& offer, const std::function<void()>& take,
                                 const std::function<void()>& insist) {
    QMessageBox* box = plainMessageBox(window_, "formatLimitation", why);
    box->setWindowTitle(tr("Export"));
    QPushButton* better = primaryButton(offer, "betterFormat");
    box->addButton(better, QMessageBox::AcceptRole);
    box->setDefaultButton(better);
    connect(better, &QPushButton::clicked, this, take, Qt::QueuedConnection);
    if (insist) {
        QPushButton* anyway = plainButton(tr("Export anyway…"), "exportAnyway");
        box->addButton(anyway, QMessageBox::AcceptRole);
        connect(anyway, &QPushButton::clicked, this, insist, Qt::QueuedConnection);
    }
    box->addButton(QMessageBox::Cancel)->setObjectName("cancel");
    box->open();
}

void TensorExports::save(const Order& order) {
    const auto write = [this, order](const QString& path, const QString& suffix, const Exportable::Done& done) {
        link_.ask(
            this, nullptr,
            [order, path, suffix](const Workspace& workspace) {
                return writeVariables(workspace, order.variables, path, suffix, order.withHeader);
            },
            [this, path](const Text& note) { emit announced(tr("Saved %1. %2").arg(path, worded(note)).trimmed()); },
            done);
    };
    saveAs(window_, {order.fileStem, order.fileStem, {}, write}, tensorFormatOf(order.suffix));
}

void TensorExports::copyAsCode(const std::string& name) {
    link_.ask(
        this, "code",
        [name, language = link_.language()](const Workspace& workspace) {
            return forms::inLanguage(forms::variableAsCode(workspace, name), language, {}).code;
        },
        [this, name](const std::string& code) {
            QGuiApplication::clipboard()->setText(QString::fromStdString(code));
            emit announced(tr("Copied %1 as code.").arg(QString::fromStdString(name)));
        },
        [this](const Error& error) { reportFailedSave(window_, error); });
}

} // namespace td
