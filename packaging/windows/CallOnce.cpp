// std::call_once keeps two variables per thread. MinGW's libstdc++ has them in emulated storage, which code compiled
// by Clang cannot reach, so every program and library has its own.
namespace std {
__thread void* __once_callable;
__thread void (*__once_call)();
} // namespace std

extern "C" void __once_proxy() {
    std::__once_call();
}
