#include "engine/session/ImageSetLoader.h"

#include "engine/ops/creation/Conversion.h"
#include "engine/session/DataSource.h"

namespace td {
namespace {

// So that a tutorial for Fashion-MNIST runs before that set has been downloaded.
io::DigitData nearestSetTo(DataSource& source, io::DataSetKind kind) {
    try {
        return source.particular(kind);
    } catch (const Error& error) {
        if (kind != io::DataSetKind::FashionMnist || error.className != "FileNotFoundError") {
            throw;
        }
        return source.digits();
    }
}

Text noticeAbout(const io::DigitData& set, io::DataSetKind wanted, std::int64_t count) {
    if (set.kind == io::DataSetKind::Other) {
        return Text("Using {} images of the data in use, {}.", count, set.name);
    }
    if (set.kind != wanted) {
        return Text("TensorDesk does not have Fashion-MNIST yet, so these are {} digits from {}. "
                    "Download it with File > Data sets, or name its folder with --data.",
                    count, set.isSample ? Text("the built-in MNIST sample") : Text("MNIST"));
    }
    return set.isSample ? Text("Using {} images of the built-in MNIST sample. "
                               "Download the full set with File > Data sets, or name its folder with --data.",
                               count)
                        : Text();
}

} // namespace

OfferedImages offerImageSet(DataSource& source, dialects::ImageSet wanted, bool training) {
    const auto kind = wanted == dialects::ImageSet::Mnist ? io::DataSetKind::Mnist : io::DataSetKind::FashionMnist;
    const io::DigitData set = nearestSetTo(source, kind);
    const Tensor& labels = training ? set.trainLabels : set.testLabels;
    return {{ops::clone(training ? set.trainImages : set.testImages), ops::clone(labels), set.classNames},
            noticeAbout(set, kind, labels.count())};
}

} // namespace td
