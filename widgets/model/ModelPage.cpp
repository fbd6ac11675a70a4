#include "widgets/model/ModelPage.h"

#include "widgets/controls/ElidingChoice.h"
#include "widgets/controls/Filling.h"
#include "widgets/controls/FoldingTabs.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/PlotPane.h"
#include "widgets/model/EvaluationView.h"
#include "widgets/model/InputCard.h"
#include "widgets/model/LayerHistoryView.h"
#include "widgets/model/StepList.h"
#include "widgets/model/StepViews.h"
#include "widgets/theme/Theme.h"
#include "widgets/train/digits/ModelQuery.h"

#include <QMouseEvent>
#include <QStackedWidget>

#include <algorithm>

namespace td {
namespace {

struct ModelPageView {
    const char* name;
    const char* title;
    models::Detail detail;
    int place; // in the stack
};

constexpr ModelPageView modelPageViews[] = {
    {"output", QT_TRANSLATE_NOOP("td::ModelPage", "Output"), models::Detail::Output, 0},
    {"made", QT_TRANSLATE_NOOP("td::ModelPage", "How it was made"), models::Detail::Made, 0},
    {"weights", QT_TRANSLATE_NOOP("td::ModelPage", "Weights"), models::Detail::Weights, 0},
    {"gradients", QT_TRANSLATE_NOOP("td::ModelPage", "Gradients"), models::Detail::Gradients, 0},
    {"over-time", QT_TRANSLATE_NOOP("td::ModelPage", "Over time"), models::Detail::None, 1},
    {"evaluate", QT_TRANSLATE_NOOP("td::ModelPage", "Evaluate"), models::Detail::None, 2}};
constexpr int placeOfNoModel = 3;

} // namespace

struct ModelPage::Answer {
    models::PassQuery query;
    models::Listing listing;
    models::Pass pass;
    std::vector<models::LayerHistory> layers;
    std::optional<Error> problem; // with the input
};

ModelPage::ModelPage(WorkspaceLink& link)
    : link_(link), feed_(new ModelFeed(link, this)), stepsCard_(new Card), viewCard_(new Card),
      models_(new ElidingChoice(Qt::ElideRight)), size_(captionLabel({})), steps_(new StepList), title_(plainLabel({})),
      tabs_(new FoldingTabs), views_(new QStackedWidget), stepViews_(new StepViews(link)),
      history_(new LayerHistoryView), evaluation_(new EvaluationView(*feed_)), input_(new InputCard(link)) {
    layOut();
    query_ = new ModelQuery(*feed_, this, [this] { ask(); }, [] {});
    connect(models_, &QComboBox::activated, this,
            [this](int index) { showModel(QString::fromStdString(listed_[index].name)); });
    connect(steps_, &StepList::currentRowChanged, this, [this](int row) {
        step_ = std::max(0, row);
        query_->repeat();
    });
    connect(tabs_, &FoldingTabs::currentChanged, this, [this](int index) {
        view_ = index;
        arrange();
        query_->repeat();
    });
    connect(input_, &InputCard::changed, query_, &ModelQuery::repeat);
    connect(evaluation_, &EvaluationView::inputWanted, input_, &InputCard::choose);
    connect(&link, &WorkspaceLink::replaced, this, [this] {
        wantedModel_.clear();
        input_->chooseLastInput();
    });
    arrange();
}

void ModelPage::layOut() {
    models_->setObjectName("modelChoice");
    models_->setAccessibleName(tr("Model"));
    models_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    size_->setObjectName("modelSize");
    size_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    stepsCard_->body()->addWidget(models_);
    stepsCard_->body()->addWidget(size_);
    stepsCard_->body()->addWidget(steps_, 1);
    QPushButton* build = quietButton(tr("Build a model…"), "buildModel");
    connect(build, &QPushButton::clicked, this, &ModelPage::builderWanted);
    stepsCard_->body()->addWidget(build);

    title_->setObjectName("stepTitle");
    title_->setFont(theme::codeFont());
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (const ModelPageView& view : modelPageViews) {
        tabs_->add(tr(view.title), QString("model-") + view.name);
    }
    auto* fill = new FillButton;
    connect(fill, &QPushButton::clicked, this, [this] { Filling::toggle(viewCard_); });
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(fill);
    QLabel* invitation =
        plainLabel(tr("There is no model in the workspace yet. Make an nn.Module or a Keras model in "
                      "the notebook or the console, build one by mouse, or train a network on the Train page."),
                   "note");
    invitation->setObjectName("noModel");
    invitation->setWordWrap(true);
    invitation->setAlignment(Qt::AlignCenter);
    for (QWidget* view : std::initializer_list<QWidget*>{stepViews_, history_, evaluation_, invitation}) {
        views_->addWidget(view);
    }
    views_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewCard_->body()->addLayout(top);
    viewCard_->body()->addWidget(title_);
    viewCard_->body()->addWidget(views_, 1);

    auto* row = flushLayout<QHBoxLayout>(this, cardGap);
    row->addWidget(stepsCard_);
    row->addWidget(viewCard_, 1);
    row->addWidget(input_);
}

void ModelPage::arrange() {
    const bool hasModel = !listed_.empty();
    views_->setCurrentIndex(hasModel ? modelPageViews[view_].place : placeOfNoModel);
    title_->setVisible(views_->currentIndex() == 0 && height() > 460);
    tabs_->setEnabled(hasModel);
    models_->setEnabled(hasModel);
    stepsCard_->setVisible(!isFilled_);
    input_->setVisible(!isFilled_ && hasModel && width() >= 700);
    stepsCard_->setFixedWidth(std::clamp(width() / 4, 200, 300));
    input_->setFixedWidth(std::clamp(width() / 6, 186, 230));
}

void ModelPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ModelPage::mouseDoubleClickEvent(QMouseEvent* event) {
    if (viewCard_->geometry().contains(event->pos())) {
        Filling::toggle(viewCard_);
    }
}

void ModelPage::ask() {
    const models::PassQuery query{wantedModel_, input_->choice(), step_, modelPageViews[view_].detail};
    query_->ask(
        [query](const Workspace& workspace) {
            Answer answer{query, models::listModels(workspace)};
            const std::vector<models::ListedModel>& listed = answer.listing.models;
            if (std::ranges::count(listed, query.model, &models::ListedModel::name) == 0) {
                answer.query.model = listed.empty() ? std::string() : listed.back().name;
            }
            try {
                if (!listed.empty()) {
                    answer.layers = models::historyOfLayers(workspace, answer.query.model);
                    answer.pass = models::passThrough(workspace, answer.query);
                }
            } catch (const Error& error) {
                answer.problem = error;
            }
            return answer;
        },
        [this](Answer answer) { showAnswer(std::move(answer)); });
}

void ModelPage::showListing(const models::Listing& listing, const std::string& model) {
    if (std::exchange(listed_, listing.models) != listed_) {
        models_->clear();
        for (const models::ListedModel& each : listed_) {
            models_->addItem(QString::fromStdString(each.name + "  " + each.kind));
        }
        arrange();
    }
    models_->setCurrentIndex(
        static_cast<int>(std::ranges::find(listed_, model, &models::ListedModel::name) - listed_.begin()));
    input_->setVariables(listing.data);
    evaluation_->setModel(model, listing.data);
}

void ModelPage::showAnswer(Answer answer) {
    const models::Pass& pass = answer.pass;
    showListing(answer.listing, answer.query.model);
    const int last = static_cast<int>(pass.steps.size()) - 1;
    const bool hasFailed = last >= 0 && pass.steps.back().hasFailed;
    if (last >= 0 && std::exchange(shownModel_, answer.query.model) != answer.query.model) {
        hadFailed_ = false;
        step_ = static_cast<int>(std::ranges::count_if(pass.steps, &models::Step::isInput));
    }
    if (last >= 0) {
        step_ = hasFailed && !hadFailed_ ? last : std::min(step_, last);
        hadFailed_ = hasFailed;
    }
    steps_->setSteps(pass.steps);
    if (const QSignalBlocker quiet(steps_); steps_->currentRow() != step_) {
        steps_->setCurrentRow(step_);
    }
    const QString count = wordedCount(pass.parameters);
    size_->setText(last < 0     ? QString()
                   : pass.isCut ? tr("%1 parameters; the first %2 steps").arg(count).arg(models::mostSteps)
                                : tr("%1 parameters").arg(count));
    input_->showPass(pass);
    const models::Step step = step_ <= last ? pass.steps[step_] : models::Step();
    history_->setLayers(QString::fromStdString(answer.query.model), std::move(answer.layers), step.name);
    if (answer.query.step != step_ && last >= 0) {
        query_->repeat();
        return;
    }
    title_->setText(QString::fromStdString(step.name + "  " +
                                           (pass.settings.empty() || step.source.line == 0 ? step.kind : pass.settings))
                        .simplified());
    answer.problem ? stepViews_->showProblem(*answer.problem) : stepViews_->showStep(pass, step_, answer.query.detail);
}

void ModelPage::showModel(const QString& name, qint64 testImage) {
    wantedModel_ = name.toStdString();
    if (testImage >= 0) {
        input_->choose({}, testImage);
    }
    query_->repeat();
}

void ModelPage::showModelAfresh(const QString& name) {
    input_->chooseLastInput();
    showModel(name);
}

void ModelPage::takeOver(const ModelPage& old) {
    wantedModel_ = old.wantedModel_;
    shownModel_ = old.shownModel_;
    step_ = old.step_;
    hadFailed_ = old.hadFailed_;
    tabs_->setCurrent(old.view_);
    input_->takeOver(*old.input_);
    evaluation_->takeOver(*old.evaluation_);
}

std::vector<Exportable> ModelPage::exportables() {
    std::vector<Exportable> all = stepViews_->isVisible()    ? stepViews_->exportables()
                                  : history_->isVisible()    ? history_->exportables()
                                  : evaluation_->isVisible() ? evaluation_->exportables()
                                                             : std::vector<Exportable>();
    if (steps_->count() > 0) {
        all.push_back(steps_->exportable());
    }
    return all;
}

bool ModelPage::openView(const QString& name) {
    const auto* found =
        std::ranges::find_if(modelPageViews, [&](const ModelPageView& view) { return name == view.name; });
    if (found != std::end(modelPageViews)) {
        tabs_->setCurrent(static_cast<int>(found - modelPageViews));
    }
    return found != std::end(modelPageViews);
}

// One plot of several fills the page by itself.
bool ModelPage::fillWith(QWidget* view) {
    isFilled_ = view && !qobject_cast<PlotPane*>(view);
    arrange();
    return isFilled_;
}

} // namespace td
