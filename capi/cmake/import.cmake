# Offers an archive as the target `rubik_square`, also named `rubik_square::rubik_square`.
function(rsq_import archive include_folder)
    add_library(rubik_square STATIC IMPORTED GLOBAL)
    add_library(rubik_square::rubik_square ALIAS rubik_square)
    set_target_properties(rubik_square PROPERTIES
        IMPORTED_LOCATION "${archive}"
        INTERFACE_INCLUDE_DIRECTORIES "${include_folder}")
    if(APPLE)
        target_link_options(rubik_square INTERFACE LINKER:-dead_strip)
    elseif(MSVC)
        target_link_options(rubik_square INTERFACE LINKER:/OPT:REF)
    else()
        target_link_options(rubik_square INTERFACE LINKER:--gc-sections)
    endif()
endfunction()
