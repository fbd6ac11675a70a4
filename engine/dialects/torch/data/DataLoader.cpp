#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/data/Data.h"
#include "engine/dialects/torch/vision/Vision.h"
#include "engine/ops/Ops.h"
#include "engine/script/host/Limits.h"

namespace td::torch {
namespace {

Values itemOfEach(const Values& samples, const Value& key) {
    Values items;
    for (const Value& sample : samples) {
        items.push_back(script::getItem(sample, key));
    }
    return items;
}

Value stackSamples(const Values& samples) {
    std::vector<Tensor> tensors;
    for (const Value& sample : samples) {
        dialects::refuseMixing(sample, dialects::Framework::Torch);
        if (!sample.as<dialects::TensorValue>()) {
            throw Error("TypeError", Text("one sample has a tensor where another has a {}.", script::typeName(sample)));
        }
        tensors.push_back(sample.as<dialects::TensorValue>()->tensor());
    }
    return wrap(ops::stack(tensors));
}

Value collateSequences(const Values& samples) {
    const std::int64_t length = script::length(samples.front());
    for (const Value& sample : samples) {
        if (script::length(sample) != length) {
            throw Error("RuntimeError", Text("the samples of a batch must be equally long, not {} and {}.", length,
                                             script::length(sample)));
        }
    }
    Values batch;
    for (std::int64_t position = 0; position < length; ++position) {
        batch.push_back(collate(itemOfEach(samples, position)));
    }
    return makeList(std::move(batch));
}

// A DataLoader's settings are its attributes.
struct LoaderSettings {
    explicit LoaderSettings(const Value& loader)
        : dataset(script::getAttribute(loader, "dataset")), generator(script::getAttribute(loader, "generator")),
          collate(script::getAttribute(loader, "collate_fn")), sampler(script::getAttribute(loader, "_positions")),
          batchSize(script::toIndex(script::getAttribute(loader, "batch_size"))),
          shuffles(script::truth(script::getAttribute(loader, "_shuffle"))),
          dropsLast(script::truth(script::getAttribute(loader, "drop_last"))) {
        if (batchSize < 1) {
            throw Error("ValueError", Text("batch_size must be at least 1, not {}.", batchSize));
        }
    }

    explicit LoaderSettings(const script::RecipeParts& parts)
        : dataset(parts[0]), generator(parts[1]), collate(parts[2]), sampler(parts[3]), batchSize(parts.integer(4, 1)),
          shuffles(parts.flag(5)), dropsLast(parts.flag(6)) {}

    std::int64_t sampleCount() const { return script::length(sampler.isNone() ? dataset : sampler); }

    Value dataset;
    Value generator;
    Value collate;
    Value sampler;
    std::int64_t batchSize;
    bool shuffles;
    bool dropsLast;
};

// One pass over the data. It draws from the random stream exactly when PyTorch's does.
class BatchIterator final : public script::Iterator {
public:
    explicit BatchIterator(const Value& loader) : settings_(loader) { generatorIn(settings_.generator).nextWide(); }
    explicit BatchIterator(const script::RecipeParts& parts) : settings_(parts) {
        const Tensor order = parts[7].isNone() ? Tensor() : parts.object<TensorObject>(7).tensor();
        progress_.edit(*this) = {order, parts.integer(8, 0, order ? order.count() : 0), parts.flag(9)};
    }

    script::Recipe recipe() const override {
        return {"torch.batches",
                {settings_.dataset, settings_.generator, settings_.collate, settings_.sampler, settings_.batchSize,
                 settings_.shuffles, settings_.dropsLast, wrap(progress_->order), progress_->taken,
                 progress_->exhausted}};
    }

    Value next() override {
        Progress& progress = progress_.edit(*this);
        if (!progress.order) {
            progress.order = drawOrder();
        }
        const std::int64_t count = std::min(settings_.batchSize, progress.order.count() - progress.taken);
        if (count < settings_.batchSize && !std::exchange(progress.exhausted, true) && settings_.shuffles &&
            !settings_.generator.isNone()) {
            drawOrder();
        }
        if (count == 0 || (count < settings_.batchSize && settings_.dropsLast)) {
            return Value::absent();
        }
        const std::int64_t first = std::exchange(progress.taken, progress.taken + count);
        return batchAt(ops::toIntegers(ops::narrow(progress.order, 0, first, count)));
    }

private:
    struct Progress {
        Tensor order;
        std::int64_t taken = 0;
        bool exhausted = false;
    };

    Tensor drawOrder() const {
        if (!settings_.sampler.isNone()) {
            const Value positions = makeList(script::collect(settings_.sampler));
            return ops::flatten(dialects::readNested(positions, dialects::Framework::Torch).toTensor(DType::Int64));
        }
        if (!settings_.shuffles) {
            return ops::arange(settings_.sampleCount());
        }
        ops::Generator& stream = generatorIn(settings_.generator);
        const Ref<ops::Generator> shuffler =
            settings_.generator.isNone() ? makeRef<ops::Generator>(stream.nextWide()) : &stream;
        return ops::randperm(*shuffler, settings_.sampleCount());
    }

    Value batchAt(const std::vector<std::int64_t>& positions) const {
        if (settings_.collate.isNone()) {
            if (Value batch = batchAtOnce(settings_.dataset, positions); !batch.isAbsent()) {
                return batch;
            }
        }
        Values samples;
        for (const std::int64_t position : positions) {
            throwIfStopped();
            samples.push_back(script::getItem(settings_.dataset, position));
        }
        return settings_.collate.isNone() ? collate(samples)
                                          : script::call(settings_.collate, {makeList(std::move(samples))});
    }

    LoaderSettings settings_;
    Journaled<Progress> progress_;
};

const script::Maker batchIteratorMaker{
    "torch.batches", [](const script::RecipeParts& parts) -> Value { return makeRef<BatchIterator>(parts); }};

class LoaderObject final : public Instance {
public:
    std::optional<std::int64_t> length() override {
        const LoaderSettings settings(this);
        const std::int64_t samples = settings.sampleCount();
        return samples / settings.batchSize + (!settings.dropsLast && samples % settings.batchSize != 0);
    }

    Ref<script::Iterator> iterate() override { return makeRef<BatchIterator>(this); }
};

// Workers and pinned memory change only how fast batches come, so any value suits a loader that runs in step.
Value initialiseLoader(Call& c) {
    if (!c.has("batch_size")) {
        throw notSupported(Text("a DataLoader with batch_size=None"));
    }
    if (c.has("sampler") && c.boolean("shuffle")) {
        throw Error("ValueError", "a DataLoader takes a sampler or shuffle=True, not both.");
    }
    for (const char* name :
         {"dataset", "batch_size", "num_workers", "collate_fn", "pin_memory", "drop_last", "generator"}) {
        script::setAttribute(c[0], name, c[name]);
    }
    script::setAttribute(c[0], "_shuffle", c.boolean("shuffle"));
    script::setAttribute(c[0], "_positions", c["sampler"]);
    if (const LoaderSettings settings(c[0]); settings.shuffles && settings.sampleCount() == 0) {
        throw Error("ValueError", "the data set is empty, so there is nothing to shuffle.");
    }
    return {};
}

Value samplerOf(Call& c) {
    const LoaderSettings settings(c[0]);
    return settings.sampler.isNone() ? dialects::toNestedLists(ops::arange(settings.sampleCount())) : settings.sampler;
}

void defineDataLoader(TypeBuilder& type) {
    type.subclassable<LoaderObject>();
    type.method("__init__",
                "self, dataset, batch_size=1, shuffle=None, sampler=None, !batch_sampler=None, num_workers=0, "
                "collate_fn=None, pin_memory=False, drop_last=False, !timeout=0, !worker_init_fn=None, "
                "!multiprocessing_context=None, generator=None, *, prefetch_factor=None, persistent_workers=False",
                initialiseLoader, "Goes through a data set in batches, shuffled if asked.");
    type.property("sampler", samplerOf, {}, "The positions of the samples that it goes through.");
    type.lacks("batch_sampler");
}

} // namespace

const Type dataLoaderType{"torch.utils.data.dataloader.DataLoader", defineDataLoader};

Value collate(const Values& samples) {
    script::requireStack();
    if (samples.empty()) {
        throw Error("IndexError", "a batch needs at least one sample.");
    }
    const Value& first = samples.front();
    if (script::isInstance(first, greyImageType)) {
        throw Error("TypeError", Text("a batch cannot hold PIL images."))
            .withHint(Text("To get tensors, give the data set transform=transforms.ToTensor()."));
    }
    if (first.as<dialects::TensorValue>()) {
        return stackSamples(samples);
    }
    if (const std::optional<Scalar> number = dialects::plainNumber(first)) {
        const dialects::NestedData numbers = dialects::readNested(makeList(samples), dialects::Framework::Torch);
        return wrap(numbers.toTensor(numbers.numberKind > number->kind() ? DType::Float32 : number->dtype()));
    }
    if (first.as<script::Str>()) {
        return makeList(samples);
    }
    if (const auto* fields = first.as<Dict>()) {
        const auto batch = makeRef<Dict>();
        for (const auto& field : fields->items()) {
            batch->set(field.first, collate(itemOfEach(samples, field.first)));
        }
        return batch;
    }
    if (script::sequenceItems(first)) {
        return collateSequences(samples);
    }
    throw Error("TypeError", Text("a batch can hold tensors, arrays, numbers, text, lists and dicts, not a {}.",
                                  script::typeName(first)));
}

} // namespace td::torch
