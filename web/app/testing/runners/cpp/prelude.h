// What a judge's C library has, and WASI's lacks. It comes before every source.

#define __int64 long long
#ifdef __cplusplus
extern "C" {
#endif
char* gets(char*);
// For system("pause").
__attribute__((weak)) int system(const char* command) { return 0; }
#ifdef __cplusplus
}
#endif
