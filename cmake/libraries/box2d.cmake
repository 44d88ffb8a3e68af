# Box2D, edited so that it runs the same everywhere and allocates from a game's arena. src/sim/bodies/box2d/host.cpp is
# the other half.

set(root ${CMAKE_BINARY_DIR}/box2d)
file(COPY ${SOURCE}/src ${SOURCE}/include DESTINATION ${root})

file(WRITE ${root}/include/box2d/b2_user_settings.h [[
#pragma once
#include <stdarg.h>
#include <stdint.h>

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

struct b2BodyUserData {};
struct b2JointUserData {};
struct b2FixtureUserData {
    /// The handle of the collider or tile map.
    uint64_t object = 0;
    bool one_way = false;
};

void* b2Alloc(int32 size);
void b2Free(void* block);
float b2Sin(float radians);
float b2Cos(float radians);
float b2ArcTan(float y, float x);
/// In place of a failed assertion. It returns.
void b2Doubt();
inline void b2Log(const char*, ...) {}
]])

# The profile is of no use, and reading the clock for it is slow.
file(WRITE ${root}/include/box2d/b2_timer.h [[
#pragma once
struct b2Timer {
    void Reset() {}
    float GetMilliseconds() const { return 0; }
};
]])

edit(b2_settings.h "#ifdef B2_USER_SETTINGS" "#define B2_USER_SETTINGS\n#ifdef B2_USER_SETTINGS")
edit(b2_math.h "sinf(" "b2Sin(")
edit(b2_math.h "cosf(" "b2Cos(")
edit(b2_math.h "atan2f(" "b2ArcTan(")
edit(b2_common.h " assert(A)" " ((A) ? (void)0 : b2Doubt())")
# With no way to dump a world, all the code for that is left out.
edit(b2_common.h "void b2OpenDump(const char* fileName);" "inline void b2OpenDump(const char*) {}")
edit(b2_common.h "void b2Dump(const char* string, ...);" "inline void b2Dump(const char*, ...) {}")
edit(b2_common.h "void b2CloseDump();" "inline void b2CloseDump() {}")
# Eight times the speed, and enough sub-steps for a body that fast to stay between close walls.
edit(b2_common.h "b2_maxTranslation\t\t\t(2.0f" "b2_maxTranslation (16.0f")
edit(b2_common.h "b2_maxSubSteps\t\t\t8" "b2_maxSubSteps 64")
# This much of a world is scratch space, which each checkpoint would copy.
edit(b2_stack_allocator.h "100 * 1024" "8 * 1024")
# Of two sides that lie on each other, the first shape's gives the normal. A floor's is level, and a rocking box's is not.
edit(b2_contact_manager.cpp "b2Fixture* fixtureA = proxyA->fixture;" [[
    if (proxyA->fixture->GetBody()->GetType() > proxyB->fixture->GetBody()->GetType()) b2Swap(proxyA, proxyB);
    b2Fixture* fixtureA = proxyA->fixture;]])
# A springy weld is solved in one piece, as a stiff one is. In two, it sags several times too far at the end of an arm.
edit(b2_weld_joint.cpp "m_mass.ez.z = invM != 0.0f ? 1.0f / invM : 0.0f;" "K.ez.z = invM; K.GetSymInverse33(&m_mass);")
edit(b2_weld_joint.cpp "if (m_stiffness > 0.0f)\n\t{\n\t\tfloat Cdot2" "if (false)\n\t{\n\t\tfloat Cdot2")
edit(b2_weld_joint.cpp "b2Vec3 Cdot(Cdot1.x, Cdot1.y, Cdot2);"
    "b2Vec3 Cdot(Cdot1.x, Cdot1.y, Cdot2 + m_bias + m_gamma * m_impulse.z);")

file(GLOB sources ${root}/src/collision/*.cpp ${root}/src/common/*.cpp ${root}/src/dynamics/*.cpp)
list(FILTER sources EXCLUDE REGEX "b2_(settings|timer)\\.cpp$")
# As one file it builds in a fraction of the time.
add_library(box2d STATIC ${sources})
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(box2d PRIVATE ${root}/include ${root}/src)
target_compile_options(box2d PRIVATE -fno-math-errno)
install(TARGETS box2d)
install(DIRECTORY ${root}/include/box2d TYPE INCLUDE)
