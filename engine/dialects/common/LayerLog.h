#pragma once

#include "engine/base/Error.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/script/values/Value.h"

#include <functional>

// What the Model page wants to know of code that has run: each model's last input, and how its layers fared in
// training. It is noted only while someone watches, and no script can see it. Undo and saving leave it alone.
namespace td::dialects {

// Lives for the length of one call of a layer or a model.
class LayerCall {
public:
    using Wrap = script::Value (*)(const Tensor& copy);

    // `wrap` makes an argument that the layer would take.
    LayerCall(const script::Value& layer, const script::Arguments& arguments, Wrap wrap);
    ~LayerCall() { --depth_; }
    LayerCall(const LayerCall&) = delete;
    LayerCall& operator=(const LayerCall&) = delete;

    // Returns `output`.
    script::Value gave(script::Value output) const;

private:
    static inline constinit thread_local int depth_ = 0;
    const script::Value& layer_;
    bool isNoted_;
};

struct LastInput {
    const script::Object* model = nullptr; // only compared
    script::Values values;                 // as in script::Arguments, without gradient history
    std::vector<script::Name> keywords;
};

// Null if it has seen none.
const LastInput* lastInputOf(const script::Value& model);
// For a new layer, which may lie where an earlier one did.
void forgetLastInputOf(const script::Value& layer);

// The first argument of a call that a backward pass followed: a batch of its training data. None if it has had none.
script::Value trainingInputOf(const script::Value& model);

// The learner's call that is under way, or else their statement. Its line is 0 if there is neither.
SourcePlace placeOfLearnersCall();

// One backward pass, as one weight met it.
struct WeightMoment {
    std::int64_t step = 0; // counts that weight's passes, from 1
    double output = 0;     // the root mean square of its layer's output; NaN if that was not seen
    double gradient = 0;   // the norm
    std::int64_t deadUnits = 0;
};

// The first 32 steps are all noted, and later ones about 3% apart, so a long run costs next to nothing.
struct WeightHistory {
    std::vector<WeightMoment> moments;
    std::int64_t units = 0; // 0 if they are not told apart
};

// Null if no backward pass has reached it.
const WeightHistory* historyOf(const Tensor& weight);

// After PyTorch's backward(), for the layers that were called before it.
void noteBackwardPass();
// After a tape has given the gradient of a Variable.
void noteGradient(const script::Value& variable, const script::Value& gradient);

} // namespace td::dialects
