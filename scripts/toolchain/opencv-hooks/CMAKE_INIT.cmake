# OpenCV tries each of some fifty warning flags on the compiler, one after another. We do not read its warnings.
set(UNTRIED_FLAG FALSE)
macro(ocv_check_flag_support language flag name_of_result options)
  if("${flag}" MATCHES "^-W[a-z]*(-|=|$)")
    set(${name_of_result} UNTRIED_FLAG)
  else()
    _ocv_check_flag_support(${language} "${flag}" ${name_of_result} "${options}" ${ARGN})
  endif()
endmacro()
