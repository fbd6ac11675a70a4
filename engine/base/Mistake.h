#pragma once

#include "engine/base/Error.h"

namespace td {

// Something that the frameworks accept without a word, but that is seldom what was meant.
struct Mistake {
    enum class Kind {
        ColumnAgainstVector,
        GradientsNotZeroed,
        SoftmaxTwice,
        SoftmaxOverBatch,
        NotFinite,
        WrapAround,
        ReadingEmpty,
        DropoutInEvaluation,
    };

    Kind kind;
    Text message;
    Text hint;
    SourcePlace place = {};
};

} // namespace td
