# Builds less of OpenCV, and faster. If the linker misses one of its functions, take that function's file off this list.
set(unused_core
  async batch_distance bindings_utils command_line_parser convert_c cuda_.* datafile directx filesystem gl_core_3_1 glob
  hal_internal has_non_zero.* lpsolver ocl opencl_c.* opengl ovx parallel_.* samples stat_c stl trace va_intel)
set(unused_imgproc
  accum.* approx blend canny clahe colormap contours.* convhull corner.* distransform emd.* featureselect floodfill gabor
  generalized_hough grabcut histogram hough intelligent_scissors intersection linefit lsd main matchcontours
  min_enclosing_triangle moments phasecorr rotcalipers samplers segmentation spatialgradient stackblur subdivision2d)
set(unused_ml ann_mlp boost em gbt kdtree knearest lr nbayes rtrees svmsgd testset tree)

foreach(module core imgproc ml)
  list(JOIN unused_${module} "|" unused)
  get_target_property(sources opencv_${module} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/(${unused})\\.cpp$")
  set_target_properties(opencv_${module} PROPERTIES SOURCES "${sources}")
  target_precompile_headers(opencv_${module} PRIVATE ${OpenCV_SOURCE_DIR}/modules/${module}/src/precomp.hpp)
endforeach()
