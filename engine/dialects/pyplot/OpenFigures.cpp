#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/pyplot/Drawing.h"
#include "engine/script/binding/Native.h"

#include <algorithm>

namespace td::pyplot {
namespace {

constexpr std::size_t mostOpenFigures = 200;

// Whether anything but the list of followed figures holds the figure or its axes.
bool isWithinReach(const FigureValue& figure) {
    return figure.referenceCount() > 1 || std::ranges::any_of(figure.state().axes, [&](const Ref<AxesValue>& axes) {
               return axes->referenceCount() > (axes == figure.state().current ? 2U : 1U);
           });
}

} // namespace

OpenFigures& OpenFigures::ofSession() {
    return script::Interpreter::current().state<OpenFigures>();
}

FigureValue& OpenFigures::open(const script::Value& name) {
    std::int64_t highest = 0;
    for (const Ref<FigureValue>& figure : all()) {
        if (name.is(figure) || script::equal(name, figure->name)) {
            return *(state_.edit(*this).current = figure);
        }
        highest = figure->name.isInt() ? std::max(highest, figure->name.asInt() % INT32_MAX) : highest;
    }
    if (all().size() == mostOpenFigures) {
        throw Error("RuntimeError", Text("{} figures are open at once.", mostOpenFigures))
            .withHint("Call plt.show() or plt.close() when a figure is finished.");
    }
    Ref<FigureValue> figure = name.as<FigureValue>();
    figure = figure ? figure : makeRef<FigureValue>(name.isNone() ? highest + 1 : name);
    state_.edit(*this).figures.push_back(figure);
    return *(state_.edit(*this).current = figure);
}

FigureValue& OpenFigures::current() {
    return state_->current ? *state_->current : open({});
}

void OpenFigures::close(const FigureValue& figure) {
    State& state = state_.edit(*this);
    std::erase_if(state.figures, [&](const Ref<FigureValue>& each) { return each.get() == &figure; });
    if (state.current.get() == &figure) {
        state.current = state.figures.empty() ? nullptr : state.figures.back();
    }
}

FigureValue& OpenFigures::figureOf(const AxesValue& axes) const {
    std::vector<Ref<FigureValue>> known = all();
    std::ranges::transform(state_->followed, std::back_inserter(known), &Followed::figure);
    for (const Ref<FigureValue>& figure : known) {
        if (std::ranges::count(figure->state().axes, &axes, &Ref<AxesValue>::get) > 0) {
            return *figure;
        }
    }
    throw Error("ValueError", "these axes belong to a figure that has been cleared or closed.");
}

void OpenFigures::follow(FigureValue& figure) {
    const Ref<FigureValue> held(&figure);
    std::vector<Followed>& followed = state_.edit(*this).followed;
    std::erase_if(followed, [&](const Followed& each) { return each.figure == held || !isWithinReach(*each.figure); });
    if (followed.size() == mostOpenFigures) {
        followed.erase(followed.begin());
    }
    followed.push_back({held, figure.revision()});
}

void OpenFigures::show(FigureValue& figure) {
    follow(figure);
    if (!figure.state().axes.empty()) {
        state_.edit(*this).latestShown = figure.state().settings.identity;
        dialects::surroundings().showFigure(figure.snapshot());
    }
}

void OpenFigures::showAll(bool closes) {
    std::vector<Ref<FigureValue>> due;
    for (const Followed& each : state_->followed) {
        if (each.figure->revision() != each.revision && std::ranges::count(all(), each.figure) == 0) {
            due.push_back(each.figure);
        }
    }
    due.insert(due.end(), all().begin(), all().end());
    for (const Ref<FigureValue>& figure : due) {
        if (closes) {
            close(*figure);
        }
        show(*figure);
    }
}

std::uint64_t OpenFigures::identityAfterClearing(const FigureValue& figure) const {
    const bool goesOn =
        state_->isInteractive && state_->latestShown != 0 && figure.state().axes.empty() && all().size() == 1;
    return goesOn ? state_->latestShown : figure.state().settings.identity;
}

void OpenFigures::endSubmission() {
    showAll(true);
    if (state_->latestShown != 0) {
        state_.edit(*this).latestShown = 0;
    }
}

} // namespace td::pyplot
