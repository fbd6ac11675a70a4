#include "engine/script/host/AbsentImports.h"

#include "engine/script/binding/Native.h"
#include "engine/script/values/Recipe.h"
#include "engine/script/values/text/Spelling.h"

namespace td::script {
namespace {

struct AbsentFamily {
    std::string_view names; // separated by spaces
    Text alternative;
};

// The standard modules that exist here are found first, so only the others matter.
constexpr std::string_view otherStandardModules =
    "array ast atexit base64 binascii bz2 calendar cmath cmd codecs colorsys configparser cProfile ctypes "
    "decimal difflib dis doctest errno filecmp fileinput fractions getopt getpass gettext hmac html imp "
    "keyword linecache locale lzma mimetypes mmap optparse pkgutil profile "
    "pstats pydoc resource secrets shelve shlex signal site sqlite3 stat sysconfig "
    "tokenize tomllib tracemalloc unittest uuid wave weakref xml zlib zoneinfo";

const std::vector<AbsentFamily>& absentFamilies() {
    static const std::vector<AbsentFamily> families = {
        {"altair bokeh matplotlib.animation mpl_toolkits plotly plotnine pyecharts scikitplot seaborn",
         Text("Draw with matplotlib.pyplot: plot, scatter, hist, imshow or contourf.")},
        {"aiohttp ftplib gdown http httpx kaggle requests socket ssl urllib urllib2 urllib3 webbrowser wget",
         Text("Scripts cannot reach the network. Download the file with a browser, and open it by its path.")},
        {"py7zr rarfile tarfile zipfile", Text("Unpack the archive first, and open its files by their paths.")},
        {"albumentations cv2 imageio imgaug imutils skimage",
         Text("Read pictures with PIL.Image.open, and change them with torchvision.transforms.")},
        {"numba scipy statsmodels sympy",
         Text("NumPy and PyTorch have linear algebra, distributions and derivatives.")},
        {"comet_ml livelossplot mlflow swanlab tensorboard tensorboardX visdom wandb",
         Text("SummaryWriter.add_scalar of torch.utils.tensorboard draws a live plot in the window.")},
        {"graphviz hiddenlayer netron pydot thop torchinfo torchstat torchsummary torchviz",
         Text("print(model) lists a model's layers, and the Gradients view draws its graph.")},
        {"accelerate fastai ignite lightning pytorch_lightning skorch torchkeras",
         Text("Write the training loop: zero_grad, forward, backward and step.")},
        {"torchmetrics", Text("sklearn.metrics has accuracy, precision, recall and the confusion matrix.")},
        {"datasets tensorflow_datasets torchdata",
         Text("Load data with torchvision.datasets, keras.datasets or pandas.read_csv.")},
        {"diffusers huggingface_hub tensorflow_hub timm torchvision.models transformers",
         Text("There are no pretrained models here. Build the network from layers, and train it.")},
        {"gensim jieba nltk sentencepiece spacy tiktoken tokenizers torchtext",
         Text("Split text with str.split or re.findall, and count its words with collections.Counter.")},
        {"caffe chainer cupy flax jax megengine mindspore mxnet oneflow paddle tflearn theano",
         Text("Choose the tutorial's PyTorch or TensorFlow version.")},
        {"einops", Text("Use reshape, permute and einsum.")},
        {"dask openpyxl polars pyarrow xlrd xlwt", Text("Read tables with pandas.read_csv.")},
        {"dill h5py joblib onnx onnxruntime safetensors", Text("Save with torch.save, numpy.save or pickle.")},
        {"absl click easydict fire hydra omegaconf toml yaml",
         Text("Keep settings in a dict, or read them with json.")},
        {"asyncio concurrent multiprocessing queue threading",
         Text("A script has one thread, and its tensor operations use every core by themselves.")},
        {"subprocess", Text("Scripts cannot start programs. os, pathlib and shutil work with files.")},
        {"ipdb pdb", Text("Click beside a line of the notebook to set a breakpoint.")},
        {"colorama icecream loguru prettytable progressbar rich tabulate termcolor", Text("Use print or tqdm.")},
        {"gradio ipywidgets PyQt5 PyQt6 pygame streamlit tkinter turtle",
         Text("Set the value in a notebook cell, and run the cell again.")},
        {"d2l", Text("Put the book's own d2l folder beside this file.")},
        {"bs4 catboost dateutil dgl flask google gym gymnasium imblearn librosa lightgbm lxml mlxtend networkx optuna "
         "packaging pkg_resources psutil pytest pytz ray setuptools shap six soundfile tensorflow_addons "
         "tensorflow_probability torch_geometric torchaudio typing_extensions umap watermark wordcloud xgboost",
         Text("Packages cannot be installed here. For this one, run the script in Python itself.")},
        {otherStandardModules, Text("Help lists the standard modules that are here, under The language.")},
    };
    return families;
}

// That of the longest start of the name that has one.
const AbsentFamily* familyOf(std::string_view name) {
    for (;; name = name.substr(0, name.rfind('.'))) {
        for (const AbsentFamily& family : absentFamilies()) {
            if (isAmong(name, family.names)) {
                return &family;
            }
        }
        if (name.find('.') == std::string_view::npos) {
            return nullptr;
        }
    }
}

class AbsentImport final : public Object {
public:
    static const Type scriptType;

    explicit AbsentImport(std::string name) : Object(scriptType), name_(std::move(name)) {}

    [[noreturn]] void refuse(const std::string& member = {}) const {
        const std::string used = member.empty() ? name_ : name_ + "." + member;
        throw notSupported(used).withHint(alternativeTo(used));
    }

    // Python itself asks every value for special names, which is no use of the package.
    Value getAttribute(Name name) override {
        if (name.text().starts_with('_') && name != "__version__"_name) {
            return Value::absent();
        }
        refuse(name.text());
    }
    bool setAttribute(Name name, const Value& /*value*/) override { refuse(name.text()); }
    bool isCallable() const override { return true; }
    Value call(const Arguments& /*arguments*/) override { refuse(); }
    Value getItem(const Value& /*key*/) override { refuse(); }
    bool setItem(const Value& /*key*/, const Value& /*value*/) override { refuse(); }
    Ref<Iterator> iterate() override { refuse(); }
    Value binary(BinaryOperator /*operation*/, const Value& other, bool /*reflected*/) override {
        return other.isNone() ? Value::absent() : call({});
    }
    Value unary(UnaryOperator /*operation*/) override { refuse(); }
    Value convert(Conversion /*conversion*/) override { refuse(); }
    Value enter() override { refuse(); }
    std::string repr() override { return fmt::format("<{}, which TensorDesk lacks>", name_); }
    Recipe recipe() const override { return {"absent_import", {name_}}; }

private:
    std::string name_;
};

const Type AbsentImport::scriptType{"absent_import"};

const Maker absentImportMaker{"absent_import",
                              [](const RecipeParts& parts) { return makeAbsentImport(parts.text(0)); }};

} // namespace

bool isWellKnownPackage(std::string_view name) {
    return familyOf(name.substr(0, name.find('.'))) != nullptr;
}

Text alternativeTo(std::string_view name) {
    const AbsentFamily* family = familyOf(name);
    return family ? family->alternative : Text();
}

Value makeAbsentImport(std::string dottedName) {
    return makeRef<AbsentImport>(std::move(dottedName));
}

bool isAbsentImport(const Value& value) {
    return value.as<AbsentImport>() != nullptr;
}

void refuseIfAbsentImport(const Value& value) {
    if (const auto* absent = value.as<AbsentImport>()) {
        absent->refuse();
    }
}

} // namespace td::script
