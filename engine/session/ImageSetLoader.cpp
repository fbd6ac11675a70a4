#include "engine/session/ImageSetLoader.h"

#include "engine/ops/creation/Conversion.h"
#include "engine/script/host/Advice.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/DataSource.h"
#include "engine/session/WorkspaceListener.h"

#include <future>

namespace td {
namespace {

constexpr std::chrono::milliseconds waitBetweenCheckpoints(10);

io::DataSetKind kindOfImageSet(dialects::ImageSet set) {
    return set == dialects::ImageSet::Mnist     ? io::DataSetKind::Mnist
           : set == dialects::ImageSet::Cifar10 ? io::DataSetKind::Cifar10
                                                : io::DataSetKind::FashionMnist;
}

} // namespace

void ImageSetLoader::offerDownload(const DataSource& source, dialects::ImageSet wanted, WorkspaceListener& listener) {
    if (offered_.contains(wanted) || !source.fullSetFor(kindOfImageSet(wanted)).empty()) {
        return;
    }
    auto hold = std::make_shared<std::promise<void>>();
    const std::future<void> released = hold->get_future(); // ready once the promise is destroyed
    listener.downloadWanted(kindOfImageSet(wanted), std::exchange(hold, nullptr));
    while (released.wait_for(waitBetweenCheckpoints) != std::future_status::ready) {
        script::Interpreter::current().checkpoint();
    }
    offered_.insert(wanted);
}

std::pair<dialects::LabelledImages, Text> ImageSetLoader::load(DataSource& source, dialects::ImageSet wanted,
                                                               bool training) {
    const io::DigitData set = source.particular(kindOfImageSet(wanted));
    const Tensor& labels = training ? set.trainLabels : set.testLabels;
    // Books check their results, as in `assert train_loss < 0.5`.
    script::Interpreter::current().state<script::Advice>().hintForAssertions =
        set.isSample
            ? Text("If this checks a loss or an accuracy, the built-in {} sample may be too small to reach it. "
                   "Download the full set with File > Data sets, or name its folder with --data.",
                   set.name)
            : Text();
    return {{ops::clone(training ? set.trainImages : set.testImages), ops::clone(labels), set.classNames},
            set.isSample ? Text("Using {} images of the built-in {} sample. "
                                "Download the full set with File > Data sets, or name its folder with --data.",
                                labels.count(), set.name)
                         : Text()};
}

} // namespace td
