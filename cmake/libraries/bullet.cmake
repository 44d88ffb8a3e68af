# Bullet's rigid bodies, edited so that they run the same everywhere and allocate from a game's arena.
# src/scenery/bullet/heap.cpp is the other half.

set(root ${CMAKE_BINARY_DIR}/bullet)
file(COPY ${SOURCE}/src/LinearMath ${SOURCE}/src/BulletCollision ${SOURCE}/src/BulletDynamics DESTINATION ${root})

# Its vector code rounds in other ways than its plain code does.
edit(btScalar.h "#define BT_USE_SSE" "// BT_USE_SSE")
edit(btScalar.h "#define BT_USE_NEON" "// BT_USE_NEON")
edit(btScalar.h "#include <float.h>" [[
#include <float.h>
float btHostSin(float radians);
float btHostCos(float radians);
float btHostArcTan(float y, float x);
float btHostArcSin(float sine);
float btHostArcCos(float cosine);]])
edit(btScalar.h " sinf(" " btHostSin(")
edit(btScalar.h " cosf(" " btHostCos(")
edit(btScalar.h " atan2f(" " btHostArcTan(")
edit(btScalar.h " asinf(" " btHostArcSin(")
edit(btScalar.h " acosf(" " btHostArcCos(")
# The other method takes a power.
edit(btRigidBody.cpp "#ifdef BT_USE_OLD_DAMPING_METHOD" "#if 1")
# This would order the tree's nodes by their addresses.
edit(btDbvt.cpp "sort(node, m_root)->childs" "node->childs")
# Counters that all worlds would share.
edit(btRigidBody.cpp "uniqueId++" "0")
edit(btSequentialImpulseConstraintSolver.cpp "gNumSplitImpulseRecoveries++;" "")
edit(btQuickprof.h "CProfileSample __profile(name)" "")
edit(btRigidBody.cpp "gDeactivationTime = btScalar(2.)" "gDeactivationTime = btScalar(1.)")
# That leaves out its joints, which nothing else names. Ours are in src/scenery/bullet/link.cpp.
edit(btDiscreteDynamicsWorld.cpp "bool drawFrames =" "return; bool drawFrames =")

file(GLOB sources ${root}/BulletCollision/BroadphaseCollision/*.cpp ${root}/BulletCollision/Collision*/*.cpp
    ${root}/BulletCollision/NarrowPhaseCollision/*.cpp)
list(FILTER sources EXCLUDE REGEX "(AxisSweep3|SimpleBroadphase|2d[A-Za-z0-9]*|Mt|Importer|GhostObject|EdgeUtility)\\.cpp$")
list(FILTER sources EXCLUDE REGEX "(aterial[A-Za-z]*|ShapeHull|TriangleBuffer|TriangleMesh|ScalingShape|SumShape)\\.cpp$")
foreach(name Dynamics/btDiscreteDynamicsWorld Dynamics/btRigidBody ConstraintSolver/btTypedConstraint
        ConstraintSolver/btSequentialImpulseConstraintSolver)
    list(APPEND sources ${root}/BulletDynamics/${name}.cpp)
endforeach()
foreach(name btConvexHullComputer btGeometryUtil btVector3)
    list(APPEND sources ${root}/LinearMath/${name}.cpp)
endforeach()
# As one file it builds in a fraction of the time.
add_library(bullet STATIC ${sources})
set_target_properties(bullet PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 17)
target_include_directories(bullet PRIVATE ${root})
target_compile_options(bullet PRIVATE -fno-math-errno)
install(TARGETS bullet)
install(DIRECTORY ${root}/ TYPE INCLUDE FILES_MATCHING PATTERN *.h)
