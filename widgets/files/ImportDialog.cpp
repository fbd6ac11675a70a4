#include "widgets/files/ImportDialog.h"

#include "engine/base/Stop.h"
#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Confirmation.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/files/FoundTensorList.h"
#include "widgets/files/Pictures.h"
#include "widgets/files/TablePane.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPointer>
#include <QProgressBar>

namespace td {
namespace {

constexpr int importProgressSteps = 1000;

QStringList wordedNotices(const std::vector<Text>& notices, qsizetype most) {
    most += std::ssize(notices) == most + 1 ? 1 : 0; // it takes no more room than saying that it exists
    QStringList lines;
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(notices), most); ++i) {
        lines << worded(notices[i]);
    }
    if (std::ssize(notices) > most) {
        lines << ImportDialog::tr("Further notices: %1.").arg(std::ssize(notices) - most);
    }
    return lines;
}

} // namespace

ImportDialog::ImportDialog(WorkspaceLink& link, const QString& path, FilePath copyFolder, QWidget* parent)
    : QDialog(parent), link_(link), path_(path), order_{.path = toPath(path), .copyFolder = std::move(copyFolder)},
      facts_(captionLabel(tr("Reading…"))), table_(new TablePane), list_(new FoundTensorList), naming_(makeNaming()),
      message_(new MessageLabel), progress_(new QProgressBar), import_(primaryButton(tr("Import"), "confirmImport")) {
    setWindowTitle(tr("Import"));
    setObjectName("importDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    facts_->setObjectName("importFacts");
    message_->setObjectName("importMessage");
    progress_->setObjectName("importProgress");
    progress_->setAccessibleName(tr("Progress"));
    import_->setDefault(true);
    QPushButton* cancel = plainButton(tr("Cancel"), "cancelImport");
    QLabel* heading = headingLabel({});
    heading->setText(heading->fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 400));

    auto* footer = new QHBoxLayout;
    footer->addWidget(naming_);
    footer->addStretch();
    footer->addWidget(cancel, 0, Qt::AlignBottom);
    footer->addWidget(import_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(8);
    column->addWidget(heading);
    column->addWidget(facts_);
    column->addWidget(table_, 100);
    column->addWidget(list_, 100);
    column->addWidget(message_);
    column->addStretch(1);
    column->addWidget(progress_);
    column->addLayout(footer);
    for (QWidget* part : std::initializer_list<QWidget*>{table_, list_, naming_}) {
        part->hide();
    }
    resize(560, 180);

    progressTimer_.setInterval(40);
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        progress_->show();
        progress_->setMaximum(job_->share > 0 ? importProgressSteps : 0);
        progress_->setValue(qRound(job_->share * importProgressSteps));
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { job_->isStopped = true; });
    connect(import_, &QPushButton::clicked, this, &ImportDialog::confirmNames);
    connect(table_, &TablePane::corrected, this, &ImportDialog::survey);
    fetchEarlierCodes();
}

ImportDialog::~ImportDialog() {
    job_->isStopped = true;
}

QWidget* ImportDialog::makeNaming() {
    name_ = new QLineEdit;
    name_->setObjectName("importName");
    dtype_ = new QComboBox;
    dtype_->setObjectName("importDType");
    dtype_->setToolTip(tr("Networks usually compute in float32."));
    dtype_->addItem(tr("as in the file"));
    for (const DType dtype : {DType::Float32, DType::Float64}) {
        dtype_->addItem(nameOf(dtype), static_cast<int>(dtype));
    }
    auto* naming = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(naming, 8);
    row->addWidget(labelledField(tr("Name"), name_));
    row->addWidget(labelledField(tr("dtype"), dtype_));
    return naming;
}

void ImportDialog::start(std::function<void(Job&)> work, void (ImportDialog::*finish)(const Job&)) {
    job_->isStopped = true;
    job_ = std::make_shared<Job>();
    setBusy(true);
    Background::shared().run(
        [job = job_, work = std::move(work)] {
            const StopScope scope(job->isStopped);
            work(*job);
        },
        [dialog = QPointer(this), job = job_, finish](const std::optional<Error>& failure) {
            if (!dialog || job->isStopped) {
                return;
            }
            dialog->setBusy(false);
            if (failure) {
                dialog->facts_->setVisible(dialog->survey_.has_value());
                dialog->message_->showError(*failure);
            } else {
                (dialog->*finish)(*job);
            }
        });
}

void ImportDialog::setBusy(bool isBusy) {
    import_->setEnabled(!isBusy && survey_);
    progress_->hide(); // until the work has lasted long enough to notice
    isBusy ? progressTimer_.start() : progressTimer_.stop();
}

void ImportDialog::fetchEarlierCodes() {
    setBusy(true);
    link_.ask(
        this, "codes", [](const Workspace& workspace) { return workspace.annotations().importedCodes; },
        [this](io::EarlierCodes codes) {
            if (!job_->isStopped) {
                table_->offerCodes(std::move(codes));
                survey();
            }
        },
        [this](const Error& error) {
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the running code
                return fetchEarlierCodes();
            }
            setBusy(false);
            message_->showError(error);
        });
}

void ImportDialog::survey() {
    start([path = order_.path,
           options = table_->options()](Job& job) { job.survey = files::surveyFile(path, options, readPictureFile); },
          &ImportDialog::showSurvey);
}

void ImportDialog::showSurvey(const Job& job) {
    if (job.survey.format == io::FileFormat::Workspace) {
        reject();
        emit workspaceFound(path_);
        return;
    }
    const bool isFirst = !std::exchange(survey_, job.survey);
    const std::vector<files::FoundTensor>& tensors = survey_->tensors;
    import_->setEnabled(true);
    if (survey_->table) {
        showTableFindings(*survey_->table);
    } else if (tensors.size() > 1) {
        facts_->setText(tr("It holds %1 tensors.").arg(tensors.size()));
        list_->showTensors(tensors, takenNames());
    } else {
        facts_->setText(tr("One tensor: %1, %2").arg(wordedShape(tensors[0].shape), nameOf(tensors[0].dtype)));
    }
    if (isFirst) {
        table_->setVisible(survey_->table.has_value());
        list_->setVisible(tensors.size() > 1);
        naming_->show();
        name_->parentWidget()->setVisible(tensors.size() == 1);
        name_->setText(QString::fromStdString(files::suggestedName(tensors[0].key, takenNames())));
        name_->selectAll();
        name_->setFocus();
        QRect frame(QPoint(), survey_->table ? QSize(820, 560) : tensors.size() > 1 ? QSize(680, 400) : size());
        frame.moveCenter(parentWidget()->geometry().center());
        setGeometry(frame);
    }
}

void ImportDialog::showTableFindings(const io::TablePreview& table) {
    table_->showPreview(table);
    const auto& columns = table.layout.columns;
    const auto kept = std::count_if(columns.begin(), columns.end(),
                                    [](const io::TableColumn& column) { return column.use != io::ColumnUse::LeftOut; });
    facts_->setText(table.problem ? tr("A table that cannot be read yet. Correct the choices below, or the file.")
                    : table.isWhole
                        ? tr("A table. Rows: %1. Columns: %2.").arg(wordedCount(table.rowCount), wordedCount(kept))
                        : tr("A long table, of which this is the start. Columns: %1.").arg(wordedCount(kept)));
    if (table.problem) {
        message_->showError(*table.problem);
    } else {
        message_->showNote(wordedNotices(table.notices, 3).join('\n'));
    }
}

std::vector<std::string> ImportDialog::takenNames() const {
    std::vector<std::string> names;
    for (const VariableSummary& variable : link_.variables()) {
        names.push_back(variable.name);
    }
    return names;
}

std::vector<std::string> ImportDialog::chosenNames() const {
    return survey_->tensors.size() > 1 ? list_->names() : std::vector{name_->text().trimmed().toStdString()};
}

void ImportDialog::confirmNames() {
    std::vector<std::string> replaced = takenNames();
    std::erase_if(replaced, [chosen = chosenNames()](const std::string& name) {
        return std::count(chosen.begin(), chosen.end(), name) == 0;
    });
    confirmReplacing(this, replaced, [this] { readWhole(); });
}

void ImportDialog::readWhole() {
    order_.table = table_->options();
    order_.names = chosenNames();
    order_.dtype =
        dtype_->currentIndex() > 0 ? std::optional(static_cast<DType>(dtype_->currentData().toInt())) : std::nullopt;
    order_.dialect = link_.dialect();
    order_.device = link_.device();
    start(
        [order = order_](Job& job) {
            job.code = files::writeImportCode(order, readPictureFile, [&job](double share) { job.share = share; });
        },
        &ImportDialog::submit);
}

void ImportDialog::submit(const Job& job) {
    const SubmissionId id = link_.submit({job.code.code, Origin::Form});
    if (id == 0) {
        message_->showWarning(tr("An experiment is under way. Stop it, or let it finish, and then import."));
        return;
    }
    std::vector<std::string> axes;
    if (survey_->format == io::FileFormat::Picture) {
        axes = {"height", "width", "channel"};
        axes.resize(survey_->tensors[0].shape.size());
    }
    const auto describe = [name = order_.names[0], layout = job.code.layout, codes = job.code.codes,
                           axes](const Workspace&, Annotations& annotations) {
        annotations.rememberCodes(codes);
        annotations.describeColumns(name, layout);
        if (!axes.empty()) {
            annotations.axisLabels.byName[name] = axes;
        }
        return true;
    };
    if (survey_->table || !axes.empty()) {
        link_.adjust(&link_, nullptr, describe, [](bool) {});
    }
    constexpr qsizetype mostNoticesInConsole = 100;
    emit submitted(id, wordedNotices(job.code.notices, mostNoticesInConsole));
    accept();
}

} // namespace td
