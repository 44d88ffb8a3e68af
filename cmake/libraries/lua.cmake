# Lua as C++, so that its errors unwind our frames, and edited so that a script has a budget and runs the same everywhere.
# src/logic/lua/sandbox.cpp is the other half.

set(root ${CMAKE_BINARY_DIR}/src)
file(COPY ${SOURCE}/src DESTINATION ${CMAKE_BINARY_DIR})

file(WRITE ${root}/lhost.h [[
#pragma once
#include <stdint.h>

struct lua_State;
struct TString;
struct TValue;
struct Udata;

/// The `ud` of a state's allocator points at one of these.
struct lua_Host {
    /// Work is taken from this. Below 0, the next loop or call throws a memory error.
    int64_t steps;
    /// Before any memory error is thrown.
    void (*give_up)(lua_State* L);
    double (*pow)(double base, double exponent);
    /// Short cuts past a userdata's __index and __newindex. They return false to leave the work to those.
    bool (*get)(lua_Host* host, Udata* object, TString* key, TValue* value);
    bool (*set)(lua_Host* host, Udata* object, TString* key, const TValue* value);
};

#define lua_host(L) ((lua_Host*)G(L)->ud)
#define lua_spend(L, n) (lua_host(L)->steps -= (int64_t)(n))
#define lua_charge(L, n) (lua_spend(L, n) < 0 ? luaD_throw(L, LUA_ERRMEM) : (void)0)
]])

edit(lstate.h "#include \"lzio.h\"" "@\n#include \"lhost.h\"")
foreach(file lstrlib.c lutf8lib.c)
    edit(${file} "#include \"lualib.h\"" "@\n#include \"ldo.h\"")
endforeach()

# The budget. A step is about an instruction: a loop pays for its length each round, and a function when it is entered.
edit(lvm.c "pc += GETARG_sJ(i) + e;"
    "if (GETARG_sJ(i) < 0 && lua_spend(L, -GETARG_sJ(i)) < 0) { savestate(L, ci); lua_charge(L, 0); } @")
edit(lvm.c "pc -= GETARG_Bx(i);" "{ if (lua_spend(L, GETARG_Bx(i)) < 0) { savestate(L, ci); lua_charge(L, 0); } @ }")
edit(lvm.c " startfunc:" "@ lua_charge(L, 8 + ci_func(ci)->p->sizecode);")
edit(ldo.c "n = (*f)(L);" "lua_charge(L, 40); @ lua_spend(L, n);")
edit(ldo.c "L->errorJmp->status = errcode;" "@ lua_spend(L, 1500); if (errcode == LUA_ERRMEM) lua_host(L)->give_up(L);")
edit(ldo.c "luaD_reallocstack(L, ERRORSTACKSIZE, raiseerror);" "@ lua_spend(L, 10 * LUAI_MAXSTACK);")
edit(lvm.c "t = tm;" "@ lua_spend(L, 2);")
edit(lvm.c "return l_strcmp(" "return lua_spend(L, 4 + tsslen(tsvalue(l)) / 32), l_strcmp(")
edit(lvm.c "case LUA_VLNGSTR: return" "case LUA_VLNGSTR: if (L) lua_spend(L, tsslen(tsvalue(t1)) / 32); return")
edit(ltm.c "wanted = nextra;" "@ lua_spend(L, nextra);")
edit(lapi.c "lua_geti (lua_State *L, int idx, lua_Integer n) {" "@ lua_charge(L, 4);")
edit(ltable.c "for (; i < asize; i++) {" "@ lua_spend(L, 1);")
edit(ltable.c "for (i -= asize; cast_int(i) < sizenode(t); i++) {" "@ lua_spend(L, 1);")
edit(ltable.c "Table newt;" "@ lua_spend(L, 20 + newasize + 8 * (int64_t)nhsize);")
edit(lstring.c "luaS_createlngstrobj (lua_State *L, size_t l) {" "@ lua_spend(L, 30 + l / 8);")
edit(lstring.c "luaS_newlstr (lua_State *L, const char *str, size_t l) {" "@ lua_spend(L, 30);")
edit(lobject.c "void luaO_tostring (lua_State *L, TValue *obj) {" "@ lua_spend(L, 100);")
edit(lstrlib.c "if (l_unlikely(ms->matchdepth-- == 0))" "lua_charge(ms->L, 3); @")
edit(lstrlib.c "  init: /*" "  init: lua_charge(ms->L, 2); /*")
edit(lstrlib.c "while (singlematch(ms, s + i, p, ep))" "while (lua_charge(ms->L, ep - p), singlematch(ms, s + i, p, ep))")
edit(lstrlib.c "while (++s < ms->src_end) {" "@ lua_charge(ms->L, 1);")
edit(lstrlib.c "lmemfind (const char *s1," "lmemfind (lua_State *L, const char *s1,")
edit(lstrlib.c "lmemfind(s + init, ls - init, p, lp);" "lmemfind(L, s + init, ls - init, p, lp); lua_spend(L, ((s2 ? s2 : s + ls) - s - init) / 32);")
edit(lstrlib.c "memchr(s1, *s2, l1)) != NULL) {" "@ lua_charge(L, 4 + l2 / 32);")
edit(lstrlib.c "while (n-- > 1) {" "if (l == 1 && lsep == 0) { memset(p, *s, n - 1); p += n - 1; n = 1; } @ lua_charge(L, 1);")
edit(lstrlib.c "char form[MAX_FORMAT];" "@ lua_spend(L, 100);")
edit(lutf8lib.c "while (posi <= posj) {" "@ lua_charge(L, 1);")

# No address shows. What can be a key has a number, which counts up in order of creation.
edit(lobject.h "struct GCObject *next; lu_byte tt;" "struct GCObject *next; unsigned int serial; lu_byte tt;")
edit(lstate.h "unsigned int seed;" "unsigned int serial; @")
edit(lstate.c "g->seed = luai_makeseed(L);" "g->seed = 0; g->serial = L->serial = 0;")
edit(lgc.c "o->tt = tt;" "@ o->serial = novariant(tt) == LUA_TSTRING ? 0 : (lua_spend(L, 30), ++g->serial);")
edit(ltable.c "return hashpointer(t, o);" "return hashmod(t, o->serial);")
edit(ltable.c "return hashpointer(t, f);" "return hashmod(t, 0);")
edit(lapi.c "case LUA_VLCF: return cast_voidp(cast_sizet(fvalue(o)));" "case LUA_VLCF: return NULL;")
edit(lapi.c "case LUA_VUSERDATA: case LUA_VLIGHTUSERDATA:" "case LUA_VLIGHTUSERDATA:")
edit(lapi.c "return gcvalue(o);" "return cast_voidp(cast_sizet(gcvalue(o)->serial));")
edit(luaconf.h "l_sprintf(buff,sz,\"%p\",p)" "l_sprintf(buff,sz,\"0x%08x\",(unsigned)(size_t)(p))")
edit(lstrlib.c "case 'p': {" "case -1: {")

# When the collector runs depends on the size of a pointer, so nothing that it does may show: there are no weak tables
# and no finalisers, and the key of a removed entry keeps its place.
edit(lgc.c "gfasttm(g, h->metatable, TM_MODE)" "NULL")
edit(lgc.c "void luaC_checkfinalizer (lua_State *L, GCObject *o, Table *mt) {" "@ return;")
edit(lgc.c "clearkey(n);" "{ markkey(g, n); }")

# The same numbers and texts on every platform.
edit(llimits.h "l_mathop(pow)(a,b)" "lua_host(L)->pow(a,b)")
edit(luaconf.h "LUA_NUMBER_FMT, (LUAI_UACNUMBER)(n))" "LUA_NUMBER_FMT, (n) != (n) ? __builtin_nan(\"\") : (n))")
edit(lstrlib.c "lua_Number n = luaL_checknumber(L, arg);" "@ if (n != n) n = __builtin_nan(\"\");")
edit(luaconf.h "(16 * sizeof(void*) * sizeof(lua_Number))" "1024")
edit(lstrlib.c "*size = sizeof(long);" "*size = 8;")
edit(lstrlib.c "*size = sizeof(size_t);" "*size = 8;")
edit(lstrlib.c "getnumlimit(h, fmt, sizeof(size_t))" "getnumlimit(h, fmt, 8)")
edit(lvm.c "strcoll(s1, s2)" "strcmp(s1, s2)")

# An error names its file in full.
edit(luaconf.h "#define LUA_IDSIZE" "@ 1024 //")

# An object's numbers are reached without the cost of a call.
set(short_cut "if (ttisfulluserdata(t) && ttisshrstring(key) && lua_host(L)->")
edit(lvm.c "const TValue *tm;  /* metamethod */"
    "@\n${short_cut}get(lua_host(L), uvalue(t), tsvalue(key), s2v(val))) { lua_spend(L, 4); return; }")
edit(lvm.c "TValue *val, const TValue *slot) {"
    "@\n${short_cut}set(lua_host(L), uvalue(t), tsvalue(key), val)) { lua_spend(L, 4); return; }")

# Files, processes, native modules and the debug library are not even built.
set(sources lapi lauxlib lbaselib lcode lcorolib lctype ldebug ldo ldump lfunc lgc llex lmathlib lmem lobject lopcodes
    lparser lstate lstring lstrlib ltable ltablib ltm lundump lutf8lib lvm lzio)
list(TRANSFORM sources PREPEND ${root}/)
list(TRANSFORM sources APPEND .c)
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
add_library(lua STATIC ${sources})
set_source_files_properties(${root}/ltablib.c PROPERTIES COMPILE_OPTIONS "-Dl_randomizePivot()=0x9e3779b9u")
install(TARGETS lua)
file(GLOB headers ${root}/*.h)
install(FILES ${headers} TYPE INCLUDE)
