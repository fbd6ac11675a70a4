#pragma once

#include "engine/base/Error.h"

namespace td {

// Something that the frameworks accept, but that is seldom what was meant.
struct Mistake {
    enum class Kind {
        UnmeantBroadcast,
        GradientsNotZeroed,
        SoftmaxTwice,
        SoftmaxOverBatch,
        NotFinite,
        WrapAround,
        ReadingEmpty,
        DropoutInEvaluation,
        WrongLossInput,
        MissingKeepDim,
        IdleStep,
        UntrainedLayers,
        LayerAsFunction,
        WeightsNotLoaded,
        WeightsNotCopied,
        Warning, // one of the real framework's own, which warnings.filterwarnings can hide
    };

    Kind kind;
    Text message;
    Text hint;
    SourcePlace place = {};
};

} // namespace td
