# For add_subdirectory(). Builds the library with Cargo and offers it as the target `rubik_square`.
#
#   RSQ_RUST_TARGET  The target, as `build` names it. Unless it is set, the C compiler decides.
#   RSQ_FEATURES     `tables`, for the faster and larger build.
#   RSQ_SMALL        ON to build for size.
#   RSQ_CARGO_DIR    Where Cargo works, for builds to share.
#
# None is put in the cache here, where a default would outlast a later choice.
cmake_minimum_required(VERSION 3.16)
include(cmake/import.cmake)
include(cmake/rust_target.cmake)

find_program(RSQ_CARGO cargo)
if(NOT RSQ_CARGO)
    message(FATAL_ERROR "rubik_square needs Cargo to build from source. Its package, from `capi/package`, does not.")
endif()

# Release 0.1.0 cached the host as its default, whatever the toolchain.
execute_process(COMMAND rustc --print host-tuple OUTPUT_VARIABLE host OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT RSQ_RUST_TARGET OR (CMAKE_SYSTEM_NAME STREQUAL "Generic" AND RSQ_RUST_TARGET STREQUAL host))
    rsq_find_rust_target(RSQ_RUST_TARGET)
endif()
message(STATUS "rubik_square: building for ${RSQ_RUST_TARGET}")

if(NOT RSQ_CARGO_DIR)
    set(RSQ_CARGO_DIR ${CMAKE_CURRENT_BINARY_DIR})
endif()
set(options --features=${RSQ_FEATURES} --target-dir=${RSQ_CARGO_DIR})
set(profile release)
set(small "")
if(RSQ_SMALL)
    set(profile small)
    set(small --small)
endif()

set(name librubik_square.a)
if(RSQ_RUST_TARGET MATCHES "-msvc$")
    set(name rubik_square.lib)
endif()

if(CMAKE_HOST_UNIX)
    set(archive ${CMAKE_CURRENT_BINARY_DIR}/${name})
    set(command ${CMAKE_CURRENT_SOURCE_DIR}/build ${small} ${options} ${RSQ_RUST_TARGET} ${archive})
else()
    message(WARNING "rubik_square: `build` needs a Unix shell, so this is Cargo's archive, with Rust's own memcpy and libm. "
        "Link yours first, or use a release's package.")
    set(archive ${RSQ_CARGO_DIR}/${RSQ_RUST_TARGET}/${profile}/${name})
    set(command cargo build --quiet --profile ${profile} ${options} --features=raw-archive --target ${RSQ_RUST_TARGET}
        --manifest-path ${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml)
endif()
add_custom_target(rubik_square_cargo COMMAND ${command} BYPRODUCTS ${archive} VERBATIM)

rsq_import(${archive} ${CMAKE_CURRENT_SOURCE_DIR}/include)
add_dependencies(rubik_square rubik_square_cargo)
